// Plays cues one after another. New input finishes them at once.

let cues = [];
let timer = null;

function next() {
  timer = null;
  while (cues.length) {
    const pause = cues.shift()(false);
    if (pause) {
      timer = setTimeout(next, pause);
      return;
    }
  }
}

/** A cue is told whether it is hurried, and may give the milliseconds to wait before the next. */
export function enqueue(...more) {
  cues.push(...more);
  if (timer === null) next();
}

export function hurry() {
  clearTimeout(timer);
  timer = null;
  const waiting = cues;
  cues = [];
  for (const cue of waiting) cue(true);
}
