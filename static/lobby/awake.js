// Keeps the screen on, or says that it cannot: plain HTTP has no wake lock, and iOS grants one only after a tap.

const WARNING_TIME = 8000;
const tapWanted = document.getElementById("tap-to-wake");
const warning = document.getElementById("may-sleep");
let isWanted = false;
let isAsking = false;
let lock = null;

function warn() {
  warning.hidden = false;
  setTimeout(() => warning.remove(), WARNING_TIME);
}

async function hold(followsTap) {
  if (!isWanted || isAsking || document.hidden || (lock && !lock.released)) return;
  isAsking = true;
  lock = await navigator.wakeLock?.request("screen").catch(() => null);
  isAsking = false;
  tapWanted.hidden = Boolean(lock) || followsTap || !navigator.wakeLock;
  if (!lock && tapWanted.hidden) warn();
}

export function keepAwake() {
  if (isWanted) return;
  isWanted = true;
  hold(false);
}

// A browser lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", () => hold(false));
// On iOS a tap on something inert makes no click.
for (const type of ["touchend", "click", "keyup"]) document.addEventListener(type, () => hold(true));
