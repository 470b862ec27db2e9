// Counts down every element with data-due, which is in game time.

import { context } from "./context.js";
import { clockSkew } from "./socket.js";

const URGENT_SECONDS = 10;

export function showTime() {
  const { clockZero, stoppedAt } = context();
  const now = stoppedAt ? Number(stoppedAt) : (Date.now() + clockSkew) / 1000 - Number(clockZero);
  for (const clock of document.querySelectorAll("[data-due]")) {
    const left = Math.max(0, Math.ceil(Number(clock.dataset.due) - now - 0.05));
    const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    clock.setAttribute("aria-live", "off");
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle("urgent", left <= Number(clock.dataset.urgentAt ?? URGENT_SECONDS) && !stoppedAt);
  }
}

setInterval(showTime, 250);
