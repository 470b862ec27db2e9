// Asks for frames only while there is something to draw.

const IDLE_PAUSE = 60; // breathing and flicker need few frames, and phones have batteries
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
  else if (state === "breathing") idleTimer = setTimeout(redraw, IDLE_PAUSE);
}

export function redraw() {
  if (isAsked || !draw) return;
  isAsked = true;
  clearTimeout(idleTimer);
  requestAnimationFrame(frame);
}

/** `drawFrame` answers "moving", "breathing" or "still". */
export function drawWith(drawFrame) {
  draw = drawFrame;
}
