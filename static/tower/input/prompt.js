// The line over the map that asks for a second press.

import { DEAF_TIME } from "../../hall/taps.js";

const line = document.getElementById("prompt");
const [yes, no, look] = ["yes", "no", "look"].map((id) => document.getElementById(id));
let question = null;

export function dismiss() {
  const asked = question;
  question = null;
  if (line.contains(document.activeElement)) document.getElementById("map").focus();
  line.hidden = true;
  asked?.onGone?.();
}

/** `key` names what is asked. A `harmless` question may be answered at once. `isAbove` keeps it off the bottom. */
export function prompt(asked) {
  dismiss();
  question = { ...asked, at: performance.now() };
  line.firstElementChild.textContent = asked.text;
  line.classList.toggle("grave", Boolean(asked.isGrave));
  yes.textContent = asked.yes ?? "";
  yes.hidden = !asked.yes;
  look.hidden = !asked.onLook;
  document.querySelector(asked.isAbove ? ".above" : ".below").append(line);
  line.hidden = false;
}

export const isAsking = (key) => question?.key === key;

export function agree() {
  if (!question || (!question.harmless && performance.now() - question.at < DEAF_TIME)) return;
  const { onYes } = question;
  dismiss();
  onYes?.();
}

yes.addEventListener("click", agree);
no.addEventListener("click", dismiss);
look.addEventListener("click", () => question.onLook());
