// The claims dialog: a topic is chosen, and each of its subjects is one button.

import { openDialog } from "../hall/dialogs.js";

const dialog = document.getElementById("claims-dialog");
const made = document.getElementById("claims-subjects");
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

function aim(button, topic, subject) {
  const key = `do-claim-${topic}-${subject}`;
  Object.assign(button.dataset, { key, command: "claim", with: JSON.stringify({ topic, subject }), close: "" });
  button.type = "button";
  return button;
}

function roomButton(tile, topic) {
  const { room } = tile.dataset;
  const button = aim(document.createElement("button"), topic, Number(room));
  button.className = "place";
  button.setAttribute("aria-label", tile.getAttribute("aria-label"));
  button.append(...all(`[data-about="${room}"] > .row > :not(h3)`).map((picture) => picture.cloneNode(true)));
  return button;
}

function seatButton(place, topic) {
  const button = aim(document.createElement("button"), topic, Number(place.dataset.place));
  button.className = "person";
  button.innerHTML = `<span class="who"><b class="no">${place.dataset.place}</b><bdi></bdi></span>`;
  button.querySelector("bdi").textContent = place.querySelector(".name").textContent;
  return button;
}

const SUBJECTS = {
  cards: () => [],
  places: (topic) => all(".tile").map((tile) => roomButton(tile, topic)),
  rooms: (topic) => all('.tile:not([data-room="0"])').map((tile) => roomButton(tile, topic)),
  meetings: () => all(".tile[data-proposal]").map((tile) => roomButton(tile, tile.dataset.proposal)),
  seats: (topic) => all("[data-place]:not([aria-current])").map((place) => seatButton(place, topic)),
};

function showTopic() {
  const { value: topic, dataset } = dialog.querySelector("[name=topic]:checked");
  const cards = dataset.subjects === "cards" ? document.querySelector("[data-cards]").dataset.cards.split(" ") : [];
  document.getElementById("claims-lead").textContent = dataset.lead;
  made.replaceChildren(...SUBJECTS[dataset.subjects](topic));
  for (const button of all("[data-card]", dialog)) {
    const { card } = button.dataset;
    button.hidden = !cards.includes(card);
    button.classList.toggle("mine", Boolean(document.querySelector(`#actions [data-key="do-claim-${topic}-${card}"]`)));
    if (button.hidden) delete button.dataset.key;
    else aim(button, topic, Number.isNaN(Number(card)) ? card : Number(card));
  }
  for (const button of all("[data-under]", dialog)) button.hidden = !button.dataset.under.split(" ").includes(topic);
  dialog.querySelector("[data-key=do-claim-defuse]").hidden ||= !document.querySelector("[data-proposal=defuse]");
}

dialog.addEventListener("change", showTopic);
// A typed command presses a topic's tab while the dialog is closed.
dialog.addEventListener("click", ({ target }) => {
  if (dialog.open || target.name !== "topic") return;
  showTopic();
  openDialog(dialog.id);
});
document.addEventListener("click", ({ target }) => {
  const topic = target.closest("[data-open=claims-dialog]")?.dataset.topic;
  if (!topic) return;
  const radio = dialog.querySelector(`[value=${topic}]`);
  radio.checked = true;
  showTopic();
  radio.focus();
});
