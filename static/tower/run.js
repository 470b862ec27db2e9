// The run as the server last told it, and the numbered intents that wait for their answers.

import { toast } from "../lobby/messages.js";
import { send } from "../lobby/socket.js";
import { say } from "./words.js";
import { merged } from "./world.js";

export const [CALM, NEWS, DANGER] = [0, 1, 2];
const GOES_ON_AFTER = { walk: NEWS, travel: CALM };
const MOST_AHEAD = 5;
const BEHIND = ["out_of_step", "run_over", "stale_item", "no_such_item", "no_such_offer", "draft_first", "failed"];
const STOPPED = ["failed", "set_aside"];

const listeners = { whole: [], sent: [], step: [], refusal: [], idle: [] };
let pending = [];
let number = 0;
let highestSent = 0;
let isBehind = false;
let looking = null;
let owed = null; // why an input was not carried out, to be said once the page has caught up

export const run = { view: null, showing: null };

export function on(kind, listener) {
  listeners[kind].push(listener);
}

function tell(kind, ...details) {
  for (const listener of listeners[kind]) listener(...details);
}

export const ask = (request) => send({ run: document.body.dataset.run, ...request });

export const isIdle = () => Boolean(run.view) && !pending.length && !looking;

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

async function catchUp(ifBehind) {
  const answer = await ask({ do: "look", showing: run.showing });
  looking = null;
  if (STOPPED.includes(answer.refused) && !run.view) return location.assign(document.body.dataset.gate);
  if (answer.refused) return toast(answer.text);
  isBehind = false;
  if (!ifBehind || answer.number !== number) {
    const isNews = run.view && answer.number > Math.max(highestSent, number);
    number = answer.number;
    run.view = answer.view;
    tell("whole", answer);
    if (owed || isNews) toast(owed ?? say("elsewhere")); // now, or a panel would cover it
  }
  owed = null;
  tell("idle");
}

export function look({ ifBehind = false } = {}) {
  if (!pending.length) looking ??= catchUp(ifBehind);
}

/** An input has come while the page asks whether it is behind. If it is, the input is dropped, and that is said. */
export function mayBeTooLate() {
  if (looking) owed ??= say("notDone");
}

/** Whether the player agrees, and the run is still where it was when they were asked. If it is not, they are told. */
export async function isStillCurrent(agreement, shown = number) {
  if (!(await agreement)) return false;
  await looking;
  if (shown !== number) toast(say("notDone"));
  return shown === number;
}

/** Asks with `confirmed`, and says what retiring would forfeit. */
export async function retire(confirmed) {
  const answer = await ask({ do: "retiring" });
  if (answer.refused) return toast(answer.text);
  if (answer.number > number + pending.length) {
    owed = say("notDone");
    return look();
  }
  if (await isStillCurrent(confirmed(answer.question), answer.number)) act({ do: "retire" });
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
    // A number that another tab has taken gets that tab's reply.
    const isTaken = answer.repeat && (answer.other || !answer.wasResent);
    if (isTaken || ["out_of_step", "run_over"].includes(answer.refused)) owed = say("notDone");
    else if (answer.refused && !ahead && isBehind) owed = answer.text;
    else if (answer.refused && !ahead) toast(answer.text);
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
