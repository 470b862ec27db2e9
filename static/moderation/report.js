// The report dialog. It works over plain requests, so the game's socket never hears of it.

import { fetchPart } from "./parts.js";

const dialog = document.getElementById("report");
const body = dialog.querySelector("[data-body]");
const trouble = dialog.querySelector("[data-trouble]");
let latest = null;

async function show(address, form) {
  const request = fetchPart(address, form);
  latest = request;
  const html = await request;
  if (latest !== request) return;
  trouble.hidden = html !== null;
  if (html === null) return; // what was typed stays, for another try
  body.innerHTML = html;
  dialog.scrollTop = 0;
  body.querySelector("[data-close], :checked, [type=radio], a")?.focus({ preventScroll: true });
}

document.addEventListener("click", (event) => {
  const opener = event.target.closest("[data-report]");
  if (!opener) return;
  event.preventDefault();
  if (!dialog.open) {
    document.querySelector("dialog[open]")?.close();
    body.replaceChildren();
    trouble.hidden = true;
    dialog.showModal();
  }
  show(`${dialog.dataset.address}?${opener.dataset.report}`);
});

dialog.addEventListener("submit", (event) => {
  event.preventDefault();
  show(event.target.action, event.target);
});
