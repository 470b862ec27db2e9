// A room's page: turns taps into requests, and tidies up after each push.

import { choose, clearChoice, commandOf, showChoice } from "./choosing.js";
import { showTime } from "./clock.js";
import "./composer.js";
import { context } from "./context.js";
import { confirmed, openDialog, toast } from "./dialogs.js";
import { arrangeSeats } from "./ring.js";
import { open, send } from "./socket.js";
import * as stream from "./stream.js";

const { body } = document;
const panels = new Map();
let before = {};
let focusKey = null;

function setPeeking(peeking) {
  body.classList.toggle("peeking", peeking);
  document.querySelector("[data-peek][aria-pressed]")?.setAttribute("aria-pressed", peeking);
  showChoice();
  stream.keepPlace();
}

function turnCard(button) {
  const peeking = !body.classList.contains("peeking");
  setPeeking(peeking);
  if (peeking && sessionStorage.getItem("duskhall-card-read") !== context().match) {
    sessionStorage.setItem("duskhall-card-read", context().match);
    openDialog(button.dataset.peek);
  }
}

function requestOf(button) {
  if (button.dataset.send) return JSON.parse(button.dataset.send);
  const command = commandOf(button);
  return command && { do: "asHost" in button.dataset ? "direct" : "play", phase: context().phase, command };
}

async function press(button) {
  if (button.getAttribute("aria-busy") === "true") return;
  const request = requestOf(button);
  if (!request) return toast(body.dataset.tapFirst);
  if (button.dataset.confirm && !(await confirmed(button.dataset.confirm))) return;
  button.setAttribute("aria-busy", "true");
  const answer = await send(request);
  button.removeAttribute("aria-busy");
  if (answer.refused) toast(answer.text);
  else if (request.command) clearChoice();
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const { dataset } = button;
  if ("close" in dataset) button.closest("dialog").close();
  if (dataset.open) openDialog(dataset.open);
  if ("peek" in dataset) turnCard(button);
  if ("choosable" in dataset) choose(button);
  if (dataset.send || dataset.command) press(button);
});

document.addEventListener("change", async ({ target }) => {
  if (!target.closest("[data-options]")) return;
  const value = target.type === "checkbox" ? target.checked : target.value;
  const answer = await send({ do: "configure", options: { [target.name]: value } });
  if (answer.refused) {
    target.form.reset();
    toast(answer.text);
  }
});

body.addEventListener("htmx:wsBeforeMessage", () => {
  const { id, dataset } = document.activeElement;
  focusKey = dataset.key ? `[data-key="${dataset.key}"]` : id && `#${id}`;
  before = { ...context() };
  stream.beforePush();
});

// A reconnect sends every panel again. Those that are already showing are left alone.
body.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const { id } = detail.target;
  if (id === "stream") return;
  const html = new XMLSerializer().serializeToString(detail.fragment);
  detail.shouldSwap = panels.get(id) !== html;
  if (id === "stage" && detail.shouldSwap) panels.clear();
  panels.set(id, html);
});

body.addEventListener("htmx:wsAfterMessage", () => {
  const now = context();
  if (now.phase !== before.phase) clearChoice();
  if (now.match !== before.match) stream.followLatest();
  setPeeking(now.match === before.match && body.classList.contains("peeking"));
  if (now.match !== before.match) for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  arrangeSeats(now.seat);
  showTime();
  stream.afterPush();
  if (focusKey && document.activeElement === body) document.querySelector(focusKey)?.focus({ preventScroll: true });
});

open();
