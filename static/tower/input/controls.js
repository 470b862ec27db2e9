// Sends each key, gesture and button to whatever it means at the moment.

import { canvas, cellAt, toggleOverview } from "../canvas/scene.js";
import { hurry } from "../canvas/timeline.js";
import { byId } from "../hud.js";
import { kindShown } from "../panels.js";
import { act, run } from "../run.js";
import { settings, withSettings } from "../settings.js";
import { survey } from "../survey.js";
import { harmOfStaying } from "../world.js";
import { aimAt, aimToward, isAiming, pick } from "./aiming.js";
import { watchMap, watchPad } from "./gestures.js";
import { watchKeys } from "./keyboard.js";
import { caution, push, whenIdle } from "./moving.js";
import { hover, inspect, inspectNext, tap } from "./pointing.js";
import { dismiss } from "./prompt.js";
import { explore, isTravelling, stopTravel } from "./travel.js";

/** Any input finishes the animations and ends a journey. Says whether the hero may act on it. */
function interrupt() {
  hurry();
  stopTravel();
  return Boolean(run.view) && !run.view.ending && !document.querySelector("dialog[open]");
}

function steer(direction, isHeld) {
  if (isHeld) return document.querySelector("dialog[open]") || isAiming() || push(direction, true);
  if (!interrupt()) return;
  if (isAiming()) aimToward(direction);
  else push(direction, false);
}

/** Spending a turn on a cell that is about to be hit needs a second press, as stepping onto it does. */
function inPlace(intent) {
  if (harmOfStaying(run.view)) caution(intent.do, "staying", () => whenIdle(() => act(intent)));
  else act(intent);
}

function attune() {
  const { attuned, attunements } = run.view.hero;
  act({ do: "attune", id: attunements[(attunements.indexOf(attuned) + 1) % attunements.length] });
}

const BUTTONS = {
  wait: () => inPlace({ do: "wait" }),
  drink: () => inPlace({ do: "drink" }),
  async gate() {
    await act({ do: "set_out" });
    if (Object.values(run.view.moves).some(({ caution }) => caution === "stairs")) push("up", false);
  },
  attune,
  explore,
  survey: () => survey(run.view),
};

document.addEventListener("click", ({ target, detail }) => {
  const button = target.closest("button");
  if (target.closest(".hero-side")) canvas.focus();
  if (!button || button.closest("dialog, #pad, #prompt")) return;
  if (detail) canvas.focus(); // after a click, Space and Enter belong to the game again
  const action = button.dataset.skill ? () => pick(button.dataset.skill) : BUTTONS[button.id];
  if (button.id === "overview") button.setAttribute("aria-pressed", toggleOverview());
  else if (interrupt() && action) whenIdle(action);
});

watchKeys({
  push: steer,
  cancel() {
    interrupt();
    dismiss();
  },
  inspect() {
    const isOnward = ["monster", "thing"].includes(kindShown());
    if (isOnward || interrupt()) inspectNext(isOnward);
  },
});

watchMap(canvas, {
  push: steer,
  hover: (point) => run.view && !isAiming() && hover(point && cellAt(point)),
  inspect: (point) => interrupt() && inspect(cellAt(point)),
  tap(point, isMouse) {
    const onlyStops = isTravelling() && !isMouse;
    if (!interrupt() || onlyStops) return;
    const cell = cellAt(point);
    if (cell === null) dismiss();
    else if (isAiming()) aimAt(cell);
    else tap(cell, isMouse, point[1] > canvas.clientHeight * 0.7);
  },
});

watchPad(byId("pad"), steer);
withSettings(() => {
  byId("pad").hidden = !settings.pad;
});
