// Completes typed commands from the help's list, which is the same for every role.

const MOST_SHOWN = 5;
const draft = document.getElementById("draft");
const list = document.getElementById("completions");
const verbs = [...document.querySelectorAll(".verbs li")].map((item) => ({
  words: [...item.querySelectorAll("code")].map((code) => code.textContent),
  takes: item.dataset.arguments,
  help: item.querySelector("small").textContent,
}));

function offer({ words, takes, help }, typed) {
  const fitting = words.filter((word) => word.slice(1).startsWith(typed.slice(1)));
  const word = fitting.find((word) => word[0] === typed[0]) ?? fitting[0];
  if (!word) return [];
  const button = Object.assign(document.createElement("button"), { type: "button", value: takes ? `${word} ` : word });
  button.append(
    Object.assign(document.createElement("code"), { textContent: `${word} ${takes}` }),
    Object.assign(document.createElement("small"), { textContent: help }),
  );
  return [button];
}

export function showCompletions() {
  const typed = draft.value.normalize("NFKC").trimStart().toLowerCase();
  const offers = /^[#/]\S*$/.test(typed) ? verbs.flatMap((verb) => offer(verb, typed)) : [];
  // Before a letter is typed, the way to the whole list comes first.
  if (typed.length === 1) offers.unshift(...offers.splice(-1));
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
