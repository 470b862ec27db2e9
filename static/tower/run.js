// The run as the server last told it, and the numbered intents that wait for their answers.

import { toast } from "../lobby/messages.js";
import { send } from "../lobby/socket.js";
import { say } from "./words.js";
import { merged } from "./world.js";

export const [CALM, NEWS, DANGER] = [0, 1, 2];
const GOES_ON_AFTER = { walk: NEWS, travel: CALM };
const MOST_AHEAD = 5;
const BEHIND = ["out_of_step", "run_over", "stale_item", "no_such_item", "no_such_offer", "draft_first"];

const listeners = { whole: [], sent: [], step: [], refusal: [], idle: [] };
let pending = [];
let number = 0;
let highestSent = 0;
let isBehind = false;
let isLooking = false;

export const run = { view: null, showing: null };

export function on(kind, listener) {
  listeners[kind].push(listener);
}

function tell(kind, ...details) {
  for (const listener of listeners[kind]) listener(...details);
}

export const ask = (request) => send({ run: document.body.dataset.run, ...request });

export const isIdle = () => Boolean(run.view) && !pending.length && !isLooking;

/** Whether only predicted steps are unanswered, so that another may follow them. */
export const mayWalkAhead = () => pending.length > 0 && pending.length < MOST_AHEAD && pending.every(({ to }) => to);

/** Where the hero will stand once every step has been answered. */
export const plannedCell = () => pending.findLast(({ to }) => to)?.to ?? run.view.hero.cell;

/** Travel stops at anything new, so it is drawn only one step ahead, and never has to step back. */
export function shownCell() {
  const shown = pending.findLast(({ to, ahead }, index) => to && (index === 0 || ahead !== "travel"));
  return shown?.to ?? run.view.hero.cell;
}

function forgetPredictions() {
  for (const entry of pending) entry.to = null;
}

export async function look({ ifBehind = false } = {}) {
  if (isLooking || pending.length) return;
  isLooking = true;
  const answer = await ask({ do: "look", showing: run.showing });
  isLooking = false;
  if (answer.refused) return toast(answer.text);
  isBehind = false;
  if (!ifBehind || answer.number !== number) {
    if (run.view && answer.number > Math.max(highestSent, number)) toast(say("elsewhere"));
    number = answer.number;
    run.view = answer.view;
    tell("whole", answer);
  }
  tell("idle");
}

/** `to` is the cell of a predicted step; `ahead` says how it follows one that is still unanswered. */
export async function act(intent, { to = null, ahead } = {}) {
  const entry = { number: number + pending.length + 1, intent, to, ahead };
  highestSent = Math.max(highestSent, entry.number);
  pending.push(entry);
  tell("sent", entry);
  const answer = await ask({ do: "act", number: entry.number, intent, ahead, showing: run.showing ?? undefined });
  pending = pending.filter((other) => other !== entry);

  if (answer.refused || answer.repeat || entry.number !== number + 1) {
    isBehind ||= !answer.refused || BEHIND.includes(answer.refused);
    forgetPredictions();
    if (answer.refused && !ahead) toast(answer.text);
    tell("refusal", answer);
  } else {
    number = entry.number;
    run.view = merged(run.view, answer.changes);
    if (run.view.hero.cell !== to || answer.stir > GOES_ON_AFTER[pending[0]?.ahead]) forgetPredictions();
    tell("step", answer, entry);
  }
  if (isBehind) look();
  else if (isIdle()) tell("idle");
}
