// The chat box. It lies outside every swapped panel, so no push can touch a draft.

import { openDialog } from "../hall/dialogs.js";
import { showCompletions } from "./completion.js";
import { context } from "./context.js";
import { saveDraft, savedDraft } from "./draft.js";
import { floor } from "./floor.js";
import { setHunch } from "./hunches.js";
import { confirmed, toast } from "./messages.js";
import { send } from "./socket.js";
import { followLatest } from "./stream.js";

const IME_KEY = 229;
const form = document.getElementById("composer");
const draft = document.getElementById("draft");
let chosen = { phase: null, channel: null };
// The chat that the draft was begun for, so that a whisper finished after dawn is not said aloud.
let meantFor = savedDraft().channel;
draft.value = savedDraft().text;
let pending = 0;

const chats = () => [...form.querySelectorAll("[data-channel]")];

/** The chat that is being written to: the one on show, or the secret one behind "Quiet". */
export function showChannel() {
  const peeking = document.body.classList.contains("peeking");
  const usable = chats().filter((chat) => peeking || !chat.matches(".secret"));
  const wanted = meantFor || (chosen.phase === context().phase && chosen.channel);
  const current = usable.find((chat) => chat.dataset.channel === wanted) ?? usable[0] ?? chats()[0];
  for (const chat of chats()) chat.hidden = chat !== current;
  return current?.dataset.channel ?? "";
}

form.addEventListener("click", ({ target }) => {
  const shown = target.closest("[data-channel]");
  if (!shown || chats().length < 2) return;
  const { channel } = chats().find((chat) => chat !== shown).dataset;
  chosen = { phase: context().phase, channel };
  meantFor = draft.value && channel;
  saveDraft(draft.value, meantFor);
  showChannel();
  draft.focus();
});

draft.addEventListener("input", () => {
  meantFor = draft.value ? meantFor || showChannel() : "";
  saveDraft(draft.value, meantFor);
});

draft.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  // Safari ends the composition before this event, and marks it by the key code alone.
  if (event.isComposing || event.keyCode === IME_KEY) event.preventDefault();
});

// Keeps a phone's keyboard open.
form.addEventListener("pointerdown", (event) => event.target.closest("button") && event.preventDefault());

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const text = draft.value.trim();
  if (!text && !floor()) return; // an empty message gives up the floor
  const channel = meantFor || showChannel();
  draft.value = meantFor = "";
  saveDraft("");
  showCompletions();
  followLatest();
  form.setAttribute("aria-busy", ++pending > 0);
  const line = { do: "say", channel, phase: context().phase, text: text.toWellFormed?.() ?? text };
  let answer = await send(line);
  if (answer.question && (await confirmed(answer.question))) answer = await send({ ...line, confirmed: true });
  form.setAttribute("aria-busy", --pending > 0);
  if (answer.refused) {
    draft.value = `${text} ${draft.value}`.trim();
    meantFor = answer.refused === "chat_closed" ? "" : channel;
    saveDraft(draft.value, meantFor);
  }
  if (answer.text) toast(answer.text);
  if (!(await carryOut(answer))) toast(document.body.dataset.notNow);
});

/** The page's part of a typed command. False if what it names is not on the page now. */
function carryOut(answer) {
  if (answer.mark) setHunch(...answer.mark);
  if (answer.dialog) return openDialog(answer.dialog, answer);
  if (!answer.button) return true;
  const button = document.querySelector(answer.button);
  button?.click();
  return Boolean(button);
}
