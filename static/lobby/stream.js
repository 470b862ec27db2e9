// The chat and log follow the newest line, unless the reader has scrolled up.

const NEAR_THE_END = 24;
const stream = document.getElementById("stream");
const toLatest = document.getElementById("to-latest");
let following = true;
let placedAt = 0;
let heightBefore = 0;

export function followLatest() {
  following = true;
  keepPlace();
}

export function keepPlace() {
  stream.scrollTop = following ? stream.scrollHeight : placedAt;
  placedAt = stream.scrollTop;
  if (following) toLatest.hidden = true;
}

function notePlace() {
  if (stream.scrollTop === placedAt) return; // this script scrolled, not the reader
  placedAt = stream.scrollTop;
  following = stream.scrollHeight - stream.clientHeight - placedAt < NEAR_THE_END;
  if (following) toLatest.hidden = true;
}

export function beforePush() {
  notePlace();
  heightBefore = stream.scrollHeight;
}

export function afterPush() {
  if (stream.scrollHeight <= stream.clientHeight) following = true;
  keepPlace();
  if (!following && stream.scrollHeight > heightBefore) toLatest.hidden = false;
}

stream.addEventListener("scroll", notePlace);
toLatest.addEventListener("click", followLatest);
document.querySelector(".filters").addEventListener("change", followLatest);
new ResizeObserver(keepPlace).observe(stream);
