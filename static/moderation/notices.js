// What moderators have told this person. A page with a socket hears of it at once.

import { fetchPart } from "./parts.js";

const tray = document.getElementById("notices");

async function refresh(form) {
  const html = await fetchPart(tray.dataset.address, form);
  if (html === null) return;
  tray.innerHTML = html;
  tray.dispatchEvent(new CustomEvent("times-added", { bubbles: true }));
}

if (tray) {
  document.addEventListener("nudge", () => refresh());
  tray.addEventListener("submit", (event) => {
    event.preventDefault();
    refresh(event.target);
  });
}
