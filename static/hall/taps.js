// Ignores a tap that cannot have been meant: one on a control that has just appeared, moved there or changed its
// meaning, and the second half of a double tap. It guards every page with a socket, and every dialog.
//
// `data-repeats` marks controls that are meant to be tapped in quick succession. Keys are never ignored, except inside
// `data-guard-keys`, which is for a dialog that opens by itself and gives new meanings to keys in use.

export const DEAF_TIME = 400; // milliseconds; a press that comes sooner was aimed before the change was seen

const LONGEST_PRESS = 5000;
const GUARDED = "[data-socket], dialog";
const CONTROL = "button, a[href], summary, label";
// A log scrolls by itself, and has too many buttons to measure.
const UNMEASURED = "[role=log] *";
const UNAVAILABLE = ":disabled, details:not([open]) > :not(summary) *";
const REPEATS = "[data-repeats], [data-step]";
const ONLY_SHOWS = "[data-close], [data-show], summary";
const IDENTITY = ["id", "href", "for", "name", "value"].concat(
  ["key", "send", "command", "with", "intent", "skill", "open", "show", "id", "step"].map((name) => `data-${name}`),
);

const root = document.documentElement;
let places = new Map(); // meaning → the boxes of the controls that have it
let changes = []; // { meaning, boxes, at }: where a meaning was until that time
let dialogs = { open: [], since: -Infinity };
let isStale = false;
let press = null;
let latest = {}; // the last press that was let through

function meaningOf(control) {
  const names = IDENTITY.map((name) => control.getAttribute(name));
  const label = names.some(Boolean) ? "" : control.textContent;
  // A command is sent for the phase that is showing, so the same button is another one in the next.
  const phase = control.matches("[data-command]:not(dialog *)") && document.querySelector("[data-phase]");
  return JSON.stringify([names, label, phase?.dataset?.phase]);
}

function findPlaces(scopes) {
  const found = new Map();
  for (const control of scopes.flatMap((scope) => [...scope.querySelectorAll(CONTROL)])) {
    if (control.matches(`${UNMEASURED}, ${UNAVAILABLE}`)) continue;
    const box = control.getBoundingClientRect();
    if (!box.width || getComputedStyle(control).visibility === "hidden") continue;
    const meaning = meaningOf(control);
    found.set(meaning, [...(found.get(meaning) ?? []), box]);
  }
  return found;
}

/** Records what has changed. Moving does not count unless the page did it: the reader may have scrolled. */
function measure() {
  const at = performance.now();
  const open = [...document.querySelectorAll("dialog[open]")];
  if (open.length !== dialogs.open.length || open.some((dialog) => !dialogs.open.includes(dialog))) {
    dialogs = { open, since: at };
  }
  const before = places;
  places = findPlaces(open.length ? open : [...document.querySelectorAll("[data-socket]")]);
  changes = changes.filter((change) => at - change.at < LONGEST_PRESS);
  for (const [meaning, now] of places) {
    const boxes = before.get(meaning) ?? [];
    if (!boxes.length || (isStale && JSON.stringify(boxes) !== JSON.stringify(now)))
      changes.push({ meaning, boxes, at });
  }
  isStale = false;
}

function measureBeforePaint() {
  if (!isStale) requestAnimationFrame(() => isStale && measure());
  isStale = true;
}

// A phone gives a near miss to the closest control, so the point may lie outside it.
function nearestIn({ left, right, top, bottom }, { x, y }) {
  return { x: Math.min(Math.max(x, left), right), y: Math.min(Math.max(y, top), bottom) };
}

const covers = ({ left, right, top, bottom }, { x, y }) =>
  x >= left - 1 && x <= right + 1 && y >= top - 1 && y <= bottom + 1;

/** `point` is missing for a key. */
function isUnmeant(target, { at, stamp, point }) {
  if (isStale) measure();
  if (at - dialogs.since < DEAF_TIME) return true;
  const control = target.closest(CONTROL);
  if (!control) return false;
  const meaning = meaningOf(control);
  if (meaning === latest.meaning && stamp - latest.stamp < DEAF_TIME && !control.closest(REPEATS)) return true;
  const aim = point && nearestIn(control.getBoundingClientRect(), point);
  const wasThere = ({ boxes }) => boxes.some((box) => !aim || covers(box, aim));
  return changes.some((change) => change.meaning === meaning && at - change.at < DEAF_TIME && !wasThere(change));
}

// The event's own time tells how far apart two taps were on a busy page. iOS keeps it on a clock of its own.
const timesOf = (event) => ({ at: performance.now(), stamp: event.timeStamp });

function onPointerDown(event) {
  const { target, clientX: x, clientY: y } = event;
  press = target.closest(GUARDED) && { ...timesOf(event), point: { x, y } };
  const isIgnored = Boolean(press) && isUnmeant(target, press);
  root.classList.toggle("tap-ignored", isIgnored);
  if (isIgnored) event.stopImmediatePropagation();
}

function onClick(event) {
  const { target } = event;
  const control = target.closest(CONTROL);
  const isGuardedKey =
    control?.closest("[data-guard-keys]") && !target.matches("input") && !control.matches(ONLY_SHOWS);
  // A press is judged once, since a label passes its click on to its input.
  const judged = event.detail ? press : isGuardedKey && timesOf(event);
  press = null;
  if (!judged) return;
  // Judged again, since the page may have changed while the finger was down.
  const isIgnored = (judged.point && root.classList.contains("tap-ignored")) || isUnmeant(target, judged);
  root.classList.toggle("tap-ignored", isIgnored);
  if (isIgnored) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else latest = { meaning: control && meaningOf(control), stamp: judged.stamp };
}

addEventListener("pointerdown", onPointerDown, true);
addEventListener("click", onClick, true);
// A held Enter would press whichever button has the focus, again and again.
addEventListener("keydown", (event) => {
  const { repeat, key, target } = event;
  if (repeat && key === "Enter" && target.matches("button") && target.closest(GUARDED) && !target.closest(REPEATS)) {
    event.preventDefault();
  }
});

// Not `style`, which animations change on every frame.
new MutationObserver(
  (records) => records.some(({ attributeName }) => attributeName !== "style") && measureBeforePaint(),
).observe(document.body, { subtree: true, childList: true, attributes: true });
for (const type of ["resize", "load"]) addEventListener(type, measureBeforePaint);
for (const type of ["scroll", "animationend", "transitionend"]) addEventListener(type, measure, true);
measure();
