// One direction: a step, a blow, a door or a word, with the guards against a slip of the finger.

import { nudge } from "../canvas/sprites.js";
import { act, DANGER, isIdle, mayBeTooLate, mayWalkAhead, on, plannedCell, run } from "../run.js";
import { settings } from "../settings.js";
import { playSound } from "../sound/sounds.js";
import { say } from "../words.js";
import { isLow, isPlainStep, isSlippery, STEPS } from "../world.js";
import { agree, dismiss, isAsking, prompt } from "./prompt.js";

export const STEP_TIME = 90;
const BLOW_TIME = 260;
const GRAVE = ["fatal", "telegraph", "staying", "blood"];
const CHANGES_A_FIGHT = ["died", "telegraphed", "appeared", "became", "lost"];

let queued = null; // one input that came while the last was unanswered
let hold = null; // what a held key goes on doing: { target } in a fight, {} on a walk
let lastAt = 0;

export const isStep = (move) => ["step", "take"].includes(move.does);

export function whenIdle(action) {
  if (isIdle()) return action();
  queued = action;
  mayBeTooLate();
}

/** Sends a direction that the present view has judged, and shows a plain step at once. */
export function go(direction) {
  const { view } = run;
  const to = view.hero.cell + STEPS[direction];
  lastAt = performance.now();
  act({ do: "move", to: direction }, { to: isStep(view.moves[direction]) && !isSlippery(view, to) ? to : null });
}

export function caution(key, reason, onYes) {
  if (isAsking(key)) agree();
  else prompt({ key, text: say(`caution.${reason}`), yes: say("goAhead"), isGrave: GRAVE.includes(reason), onYes });
}

function mayRepeat(move) {
  if (!hold || move.caution || move.refusal) return false;
  if (move.does !== "attack") return isStep(move) && !hold.target;
  return move.target === hold.target && !isLow(run.view) && performance.now() - lastAt > BLOW_TIME;
}

function press(direction) {
  const move = run.view.moves[direction];
  if (!move) return;
  const reason = move.caution ?? (settings.careful && move.does === "attack" ? "contact" : null);
  const carryOut = () => {
    hold = { target: move.target };
    go(direction);
  };
  if (reason && !move.refusal) return caution(direction, reason, () => whenIdle(carryOut));
  dismiss();
  if (move.refusal !== "wall") return carryOut();
  nudge(direction);
  playSound("bump");
}

export function push(direction, isHeld) {
  if (!run.view || run.view.ending) return;
  if (isHeld && (!hold || performance.now() - lastAt < STEP_TIME)) return;
  if (!isHeld) hold = null;
  if (mayWalkAhead() && !queued && isPlainStep(run.view, plannedCell(), direction)) {
    hold = {};
    lastAt = performance.now();
    act({ do: "move", to: direction }, { to: plannedCell() + STEPS[direction], ahead: "walk" });
  } else if (!isHeld) whenIdle(() => press(direction));
  else if (isIdle() && mayRepeat(run.view.moves[direction])) go(direction);
}

on("step", ({ events, stir, panel }, { to }) => {
  const isFoeWaking = ({ who, change }) => change === "woke" && who === hold?.target;
  const changesFight = (event) => CHANGES_A_FIGHT.includes(event.e) && !isFoeWaking(event);
  const isSurprise = to ? stir === DANGER : events.some(changesFight);
  const isElsewhere = panel || events.some(({ e }) => e === "arrived");
  if (isSurprise || isElsewhere) hold = null;
  // A press made before a warning could be seen is not meant for what follows it.
  if (isElsewhere || events.some(({ e, stage }) => stage === "marked" || e === "sealed")) queued = null;
});

for (const kind of ["refusal", "whole"]) {
  on(kind, () => {
    hold = null;
    queued = null;
  });
}

on("idle", () => {
  const action = queued;
  queued = null;
  action?.();
});
