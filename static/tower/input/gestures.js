// Turns a pointer or a finger on the map into taps, swipes, long presses and hovering.

const SWIPE = 24; // pixels
const LONG_PRESS = 450;
const REPEAT_AFTER = 260;
const REPEAT_EVERY = 110;

/** Calls back at once, then again and again with `true`, until the result is called. */
function repeat(callback) {
  let timer;
  const again = () => {
    timer = setTimeout(again, REPEAT_EVERY);
    callback(true);
  };
  timer = setTimeout(again, REPEAT_AFTER);
  callback(false);
  return () => clearTimeout(timer);
}

function directionOf(dx, dy) {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "right" : "left";
  return dy > 0 ? "down" : "up";
}

/** A swipe that stays down repeats, as a held key does. */
export function watchMap(canvas, { tap, inspect, hover, push }) {
  let press = null;
  const pointOf = (event) => [event.offsetX, event.offsetY];

  function release() {
    clearTimeout(press?.timer);
    press?.stop?.();
    press = null;
  }

  canvas.addEventListener("pointerdown", (event) => {
    release();
    if (event.button !== 0 || !event.isPrimary) return;
    const point = pointOf(event);
    canvas.setPointerCapture(event.pointerId);
    press = { point };
    press.timer = setTimeout(() => {
      press = null;
      inspect(point);
    }, LONG_PRESS);
  });

  canvas.addEventListener("pointermove", (event) => {
    const point = pointOf(event);
    if (!press) return event.pointerType === "mouse" && hover(point);
    const [dx, dy] = [point[0] - press.point[0], point[1] - press.point[1]];
    if (Math.hypot(dx, dy) < SWIPE) return;
    const direction = directionOf(dx, dy);
    press.point = point;
    if (direction === press.direction) return;
    clearTimeout(press.timer);
    press.stop?.();
    press.direction = direction;
    press.stop = repeat((isHeld) => push(direction, isHeld));
  });

  canvas.addEventListener("pointerup", (event) => {
    const point = press && !press.direction && press.point;
    release();
    if (point) tap(point, event.pointerType === "mouse");
  });
  // The click that follows a tap would land on any dialog that the tap has opened.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && hover(null));
  canvas.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (event.button === 2) inspect(pointOf(event));
  });
  addEventListener("blur", release);
}

/** The on-screen arrows repeat while they are held. */
export function watchPad(pad, push) {
  let stop = null;
  pad.addEventListener("pointerdown", ({ target }) => {
    const direction = target.closest("[data-direction]")?.dataset.direction;
    stop?.();
    if (direction) stop = repeat((isHeld) => push(direction, isHeld));
  });
  pad.addEventListener("click", ({ target, detail }) => {
    const direction = target.closest("[data-direction]")?.dataset.direction;
    if (direction && detail === 0) push(direction, false); // by keyboard or screen reader
  });
  pad.addEventListener("contextmenu", (event) => event.preventDefault());
  for (const type of ["pointerup", "pointercancel", "blur"]) addEventListener(type, () => stop?.());
}
