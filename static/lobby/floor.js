// While this player has the floor, any typing or tapping tells the game that they are still there.

import { context } from "./context.js";
import { send } from "./socket.js";

const REPORT_EVERY = 2000;
let resting = false;
let wasActive = false;

/** Its value is the game's command for "still here". */
export const floor = () => document.querySelector("[data-floor]")?.dataset.floor;

function report() {
  resting = wasActive && Boolean(floor());
  wasActive = false;
  if (!resting) return;
  send({ do: "play", phase: context().phase, command: { do: floor() } });
  setTimeout(report, REPORT_EVERY);
}

for (const activity of ["input", "keydown", "pointerup", "wheel", "touchend"]) {
  document.addEventListener(activity, () => {
    wasActive = true;
    if (!resting) report();
  });
}
