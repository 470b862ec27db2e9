// Asks for frames only while there is something to draw.

// Breathing and flicker need few frames, and phones have batteries.
const PAUSES = { breathing: 80, waiting: 380 };
const LONGEST_FRAME = 50;
let draw = null;
let isAsked = false;
let idleTimer;
let lastAt = 0;

function frame(now) {
  isAsked = false;
  const state = draw(now, Math.min(now - lastAt, LONGEST_FRAME));
  lastAt = now;
  if (state === "moving") redraw();
  else if (state in PAUSES) idleTimer = setTimeout(redraw, PAUSES[state]);
}

export function redraw() {
  if (isAsked || !draw) return;
  isAsked = true;
  clearTimeout(idleTimer);
  requestAnimationFrame(frame);
}

/** `drawFrame` answers "moving", "breathing", "waiting" for something to vanish, or "still". */
export function drawWith(drawFrame) {
  draw = drawFrame;
}
