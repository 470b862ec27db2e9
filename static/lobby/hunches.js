// A player's own marks on seats. They stay in this browser: the server never learns of them.

import { context } from "./context.js";
import { toast } from "./messages.js";

const STORE = "duskhall-hunches";
const CYCLE = ["", "suspect", "trust"];
const toggle = document.getElementById("marking");

function load() {
  const { match, seats } = JSON.parse(localStorage.getItem(STORE)) ?? {};
  return match === context().match ? seats : {};
}

export function showHunches() {
  const hunches = load();
  toggle.hidden = !document.querySelector("[data-choosable]");
  for (const seat of document.querySelectorAll("[data-choosable]")) {
    const hunch = hunches[seat.dataset.seat] ?? "";
    seat.dataset.hunch = hunch;
    seat.toggleAttribute("data-repeats", toggle.getAttribute("aria-pressed") === "true");
    seat.setAttribute("aria-description", toggle.dataset[hunch] ?? "");
  }
}

export function setHunch(seat, hunch) {
  localStorage.setItem(STORE, JSON.stringify({ match: context().match, seats: { ...load(), [seat]: hunch } }));
  showHunches();
}

export function stopMarking() {
  toggle.setAttribute("aria-pressed", false);
}

/** True if the tap was taken as a mark. */
export function markSeat({ dataset }) {
  if (toggle.getAttribute("aria-pressed") !== "true") return false;
  setHunch(dataset.seat, CYCLE[(CYCLE.indexOf(dataset.hunch) + 1) % CYCLE.length]);
  return true;
}

toggle.addEventListener("click", () => {
  const isOn = toggle.getAttribute("aria-pressed") !== "true";
  toggle.setAttribute("aria-pressed", isOn);
  showHunches();
  if (isOn) toast(toggle.dataset.hint);
});
addEventListener("storage", showHunches);
