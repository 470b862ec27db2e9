// Completes typed commands from the help's list, which is the same for every role.

import { context } from "./context.js";

const MOST_SHOWN = 5;
const draft = document.getElementById("draft");
const list = document.getElementById("completions");
const verbs = [...document.querySelectorAll(".verbs li")].map((item) => ({
  words: [...item.querySelectorAll("code")].map((code) => code.textContent),
  labels: item.dataset.labels.split("|").filter(Boolean),
  isOfTheRoom: item.parentElement.dataset.of === "room",
  takes: item.dataset.arguments,
  help: item.querySelector("small").textContent,
}));

function offer({ words, labels, takes, help }, typed) {
  const spellings = [...words, ...labels.map((label) => `${typed[0]}${label}`)];
  const fitting = spellings.filter((word) => word.slice(1).normalize("NFKC").startsWith(typed.slice(1)));
  const word = fitting.find((word) => word[0] === typed[0]) ?? fitting[0];
  if (!word) return [];
  const button = Object.assign(document.createElement("button"), { type: "button", value: takes ? `${word} ` : word });
  button.append(
    Object.assign(document.createElement("code"), { textContent: `${word} ${takes}` }),
    Object.assign(document.createElement("small"), { textContent: help }),
  );
  return [button];
}

function likeliestFirst(typed) {
  const isDue = ({ isOfTheRoom }) => isOfTheRoom !== (context().mode === "playing");
  // Before a letter is typed, the way to the whole list comes first.
  const help = typed.length === 1 ? verbs.slice(-1) : [];
  return [...help, ...verbs.filter(isDue), ...verbs.filter((verb) => !isDue(verb))];
}

export function showCompletions() {
  const typed = draft.value.normalize("NFKC").trimStart().toLowerCase().replace(/^、/, "#");
  const found = /^[#/]/.test(typed) ? likeliestFirst(typed).flatMap((verb) => offer(verb, typed)) : [];
  // A game and its room may share a word.
  const offers = found.filter(({ value }, at) => found.findIndex((other) => other.value === value) === at);
  list.replaceChildren(...offers.slice(0, MOST_SHOWN));
}

function complete(button) {
  draft.value = button.value;
  draft.focus();
  list.replaceChildren();
}

draft.addEventListener("input", showCompletions);
draft.addEventListener("keydown", (event) => {
  if (event.key === "Escape") list.replaceChildren();
  if (event.key !== "Tab" || event.shiftKey || event.isComposing || !list.firstChild) return;
  event.preventDefault();
  complete(list.firstChild);
});
list.addEventListener("click", ({ target }) => target.closest("button") && complete(target.closest("button")));
