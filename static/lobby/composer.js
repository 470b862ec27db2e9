// The chat box. It lies outside every swapped panel, so no push can touch a draft.

import { context } from "./context.js";
import { toast } from "./dialogs.js";
import { send } from "./socket.js";
import { followLatest } from "./stream.js";

const IME_KEY = 229;
const form = document.getElementById("composer");
const draft = document.getElementById("draft");
// The chat that the draft was begun for, so that a whisper finished after dawn is not said aloud.
let meantFor = "";
let pending = 0;

draft.addEventListener("input", () => {
  meantFor = draft.value ? meantFor || context().channel : "";
});

draft.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  // Safari ends the composition before this event, and marks it by the key code alone.
  if (event.isComposing || event.keyCode === IME_KEY) event.preventDefault();
});

// Keeps a phone's keyboard open.
form.querySelector("button").addEventListener("pointerdown", (event) => event.preventDefault());

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const text = draft.value.trim();
  if (!text) return;
  const channel = meantFor || context().channel || "";
  draft.value = meantFor = "";
  followLatest();
  form.setAttribute("aria-busy", ++pending > 0);
  const answer = await send({ do: "say", channel, text: text.toWellFormed?.() ?? text });
  form.setAttribute("aria-busy", --pending > 0);
  if (answer.refused) {
    draft.value = `${text} ${draft.value}`.trim();
    meantFor = answer.refused === "chat_closed" ? "" : channel;
    toast(answer.text);
  }
});
