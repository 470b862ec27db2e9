// Keeps the screen on, or says that it cannot: plain HTTP has no wake lock.

const WARNING_TIME = 8000;
let isWanted = false;

async function hold() {
  if (isWanted && !document.hidden) await navigator.wakeLock.request("screen");
}

export function keepAwake() {
  if (isWanted) return;
  isWanted = true;
  hold().catch(() => {
    const warning = document.getElementById("may-sleep");
    warning.hidden = false;
    setTimeout(() => warning.remove(), WARNING_TIME);
  });
}

// A browser lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", () => hold().catch(() => {}));
