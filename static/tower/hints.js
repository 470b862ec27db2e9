// A first run's few hints. Each is shown once on a device, when it first matters.

import { remember, settings } from "./settings.js";
import { say } from "./words.js";
import { inSight, isLit, isLow, listed } from "./world.js";

const STEPS_SHOWN = 10;
const LEAST_TIME = 5000;
const bubble = document.getElementById("hint");
const isTouch = matchMedia("(pointer: coarse)").matches;
let showing = null;

// The most urgent comes first, and takes the place of any other.
const HINTS = {
  telegraph: (view) => listed(view.telegraphs).some(({ kind, damage }) => damage && !kind.startsWith("seal")),
  flask: (view) => isLow(view) && view.hero.purse.flask,
  [isTouch ? "touch" : "keys"]: () => true,
  cost: (view) => inSight(view).length,
  bag: (view) => view.hero.bag,
  door: (view) => listed(view.things).some(({ kind, cell }) => kind.endsWith("_door") && isLit(view, cell)),
  landing: (view) => view.place === "landing",
  inspect: (view) => inSight(view).length,
  mark: (view) => inSight(view).some(({ mark }) => mark),
};

function hide() {
  if (showing) remember("hintsSeen", [...(settings.hintsSeen ?? []), showing.name]);
  showing = null;
  bubble.hidden = true;
}

export function considerHints(view) {
  const hasServed = showing && (++showing.steps > STEPS_SHOWN || !HINTS[showing.name](view));
  const isStale = hasServed && performance.now() - showing.at > LEAST_TIME;
  if (isStale || !settings.hints || view.ending || (showing && showing.theme !== view.theme)) hide();
  // In an arena the boss's bar has the top.
  const edge = document.querySelector(view.arena?.shut ? ".below" : ".above");
  if (bubble.parentElement !== edge) edge.append(bubble);
  if (!settings.hints || view.panel || view.ending) return;
  const seen = settings.hintsSeen ?? [];
  const name = Object.keys(HINTS).find((each) => !seen.includes(each) && HINTS[each](view));
  if (!name || (showing && !["telegraph", "flask"].includes(name))) return;
  if (showing && ["telegraph", name].includes(showing.name)) return;
  showing = { name, steps: 0, at: performance.now(), theme: view.theme };
  bubble.querySelector("span").textContent = say(`hint.${name}`);
  bubble.hidden = false;
}

bubble.querySelector("button").addEventListener("click", hide);
