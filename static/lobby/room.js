// A player's page: turns taps into requests, and tidies up after each push.

import { choose, clearChoice, commandOf } from "./choosing.js";
import "./composer.js";
import { context } from "./context.js";
import { markSeat, setHunch, showHunches, stopMarking } from "./hunches.js";
import { confirmed, toast } from "./messages.js";
import { showCard, turnCard } from "./peeking.js";
import { afterEachPush } from "./pushes.js";
import { open, send } from "./socket.js";
import * as stream from "./stream.js";
import "./turn.js";

const { body } = document;
let focusKey = null;

function requestOf(button) {
  if (button.dataset.send) return JSON.parse(button.dataset.send);
  const command = commandOf(button);
  return command && { do: "asHost" in button.dataset ? "direct" : "play", phase: context().phase, command };
}

async function press(button) {
  if (button.getAttribute("aria-busy") === "true") return;
  const request = requestOf(button);
  if (!request) {
    stream.setReading(false);
    return toast(body.dataset.tapFirst);
  }
  if ("marks" in button.dataset) {
    setHunch(request.command.target, button.dataset.marks);
    return clearChoice();
  }
  if (button.dataset.confirm && !(await confirmed(button.dataset.confirm))) return;
  button.setAttribute("aria-busy", "true");
  const answer = await send(request);
  button.removeAttribute("aria-busy");
  button.dispatchEvent(new CustomEvent("answered", { bubbles: true, detail: answer }));
  if (answer.refused) toast(answer.text);
  else if (request.command) clearChoice();
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const { dataset } = button;
  if (button.id === "marking") stream.setReading(false);
  if ("peek" in dataset) turnCard(button);
  if ("choosable" in dataset && !markSeat(button)) choose(button);
  if (dataset.send || dataset.command) press(button);
});

document.addEventListener("change", async ({ target }) => {
  if (!target.closest("[data-options]")) return;
  const value = target.type === "checkbox" ? target.checked : target.value;
  const answer = await send({ do: "configure", options: { [target.name]: value } });
  if (target.isConnected) target.form.reset(); // no push replaced it, so nothing has changed
  if (answer.refused) toast(answer.text);
});

body.addEventListener("htmx:wsBeforeMessage", () => {
  const { id, dataset } = document.activeElement;
  focusKey = dataset.key ? `[data-key="${dataset.key}"]` : id && `#${id}`;
  stream.beforePush();
});

afterEachPush((now, before) => {
  const isNewMatch = now.match !== before.match;
  const isNewPhase = now.phase !== before.phase;
  if (isNewPhase) {
    clearChoice();
    stopMarking();
  }
  if (isNewMatch) {
    stream.followLatest();
    for (const dialog of document.querySelectorAll("dialog[open]:not(#album, #report)")) dialog.close();
  }
  showCard(now, before);
  showHunches();
  document.querySelector(`[data-key="report-${body.dataset.user}"]`)?.toggleAttribute("inert", true);
  stream.afterPush();
  if (focusKey && document.activeElement === body) document.querySelector(focusKey)?.focus({ preventScroll: true });
});

// A game's own scripts come later in the page, and must not miss the first push.
document.addEventListener("DOMContentLoaded", open);
