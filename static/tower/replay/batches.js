// A finished run's moves, fetched a batch at a time.

import { merged } from "../world.js";

const { replay: address, batch } = document.body.dataset;
const LENGTH = Number(batch);
const batches = new Map();

async function get(path, query) {
  const answer = await fetch(`${address}${path}?${new URLSearchParams(query)}`);
  if (!answer.ok) throw new Error(`${answer.status} for ${path}`);
  return answer.json();
}

async function load(index, sight) {
  const { view, log, steps } = await get(`reels/${index}/`, { sight });
  const moments = [{ view }];
  for (const step of steps) moments.push({ ...step, view: merged(moments.at(-1).view, step.changes) });
  return { log, moments };
}

function batchAt(index, sight) {
  const key = `${sight} ${index}`;
  if (!batches.has(key)) {
    batches.set(key, load(index, sight));
    batches.get(key).catch(() => batches.delete(key)); // to be asked for again
  }
  return batches.get(key);
}

/** The view after a move, with the move's events, its lines, and the log up to it. */
export async function momentAt(move, sight, lastMove) {
  const index = Math.max(0, Math.ceil(move / LENGTH) - 1);
  const { log, moments } = await batchAt(index, sight);
  const offset = move - index * LENGTH;
  if (offset > LENGTH / 2 && (index + 1) * LENGTH < lastMove) batchAt(index + 1, sight);
  return { ...moments[offset], wholeLog: [...log, ...moments.slice(1, offset + 1).map((each) => each.log)] };
}

export const panelAt = (move, sight, subject) => get(`panels/${move}/`, { sight, ...subject });
