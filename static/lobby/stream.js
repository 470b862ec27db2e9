// The chat and log follow the newest line, unless the reader has scrolled up.

import { context } from "./context.js";

const NEAR_THE_END = 24;
const stream = document.getElementById("stream");
const toLatest = document.getElementById("to-latest");
const enlarge = document.getElementById("enlarge");
let following = true;
let placedAt = 0;
let heightBefore = 0;
let sizeWhenPlaced = "";
let tableNeededIn = null;

const size = () => `${stream.clientWidth} ${stream.clientHeight}`;

export function followLatest() {
  following = true;
  keepPlace();
}

export function keepPlace() {
  stream.scrollTop = following ? stream.scrollHeight : placedAt;
  placedAt = stream.scrollTop;
  sizeWhenPlaced = size();
  if (following) toLatest.hidden = true;
}

function notePlace() {
  // This script, or a change of size, may have scrolled instead of the reader.
  if (stream.scrollTop === placedAt || size() !== sizeWhenPlaced) return;
  placedAt = stream.scrollTop;
  following = stream.scrollHeight - stream.clientHeight - placedAt < NEAR_THE_END;
  if (following) toLatest.hidden = true;
}

export function beforePush() {
  notePlace();
  heightBefore = stream.scrollHeight;
}

export function setReading(isOn) {
  enlarge.setAttribute("aria-pressed", isOn);
  const [more, less] = enlarge.querySelectorAll("span");
  [more.hidden, less.hidden] = [isOn, !isOn];
}

export function afterPush() {
  // Once only: a voter may fold the table again, to read what was said.
  const phase = document.querySelector("[data-needs-table]") && context().phase;
  if (phase && phase !== tableNeededIn) setReading(false);
  tableNeededIn = phase;
  if (stream.scrollHeight <= stream.clientHeight) following = true;
  keepPlace();
  if (!following && stream.scrollHeight > heightBefore) toLatest.hidden = false;
}

stream.addEventListener("scroll", notePlace);
enlarge.addEventListener("click", () => setReading(enlarge.getAttribute("aria-pressed") !== "true"));
toLatest.addEventListener("click", followLatest);
document.querySelector(".filters").addEventListener("change", followLatest);
new ResizeObserver(keepPlace).observe(stream);
