// Turns a player's card, and with it all that is marked `secret`. In table mode it turns back by itself.

import { openDialog } from "../hall/dialogs.js";
import { keepAwake } from "./awake.js";
import { clearChoice, showChoice } from "./choosing.js";
import { showChannel } from "./composer.js";
import { context } from "./context.js";
import { stopMarking } from "./hunches.js";
import { keepPlace } from "./stream.js";

const CARD_READ = "duskhall-card-read";
const KEPT_UP = "duskhall-card-kept-up";
const IDLE_TIME = 10_000;
const READING_TIME = 30_000;
const { classList } = document.body;
let idleTimer;

const isPeeking = () => classList.contains("peeking");
const atOneTable = () => classList.contains("one-room");
const privateDialogs = () => document.querySelectorAll("#card-dialog[open], #confirm[open]");

function setPeeking(peeking) {
  classList.toggle("peeking", peeking);
  document.querySelector("[data-peek][aria-pressed]")?.setAttribute("aria-pressed", peeking);
  showChoice();
  showChannel();
  keepPlace();
}

/** Leaves nothing on the screen that another seat's phone would not show. */
function rest() {
  for (const dialog of privateDialogs()) dialog.close();
  stopMarking();
  if (!isPeeking()) return;
  document.getElementById("toast").hidden = true;
  setPeeking(false);
  clearChoice();
}

function restWhenIdle() {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => {
    if (!atOneTable()) return;
    if (privateDialogs().length) idleTimer = setTimeout(rest, READING_TIME - IDLE_TIME);
    else rest();
  }, IDLE_TIME);
}

/** `data-peek` is "up", "down", or on the card itself the dialog that explains it. */
export function turnCard({ dataset: { peek } }) {
  const { match } = context();
  const isUp = peek === "up" || (peek !== "down" && !isPeeking());
  sessionStorage.setItem(KEPT_UP, peek === "up" && !atOneTable() ? match : "");
  if (!isUp && atOneTable()) rest();
  setPeeking(isUp);
  if (isUp && sessionStorage.getItem(CARD_READ) !== match) {
    sessionStorage.setItem(CARD_READ, match);
    if (peek !== "up") openDialog(peek);
  }
}

export function showCard(now, before) {
  classList.toggle("one-room", Boolean(document.querySelector("[data-one-room]")));
  if (atOneTable()) keepAwake();
  if (atOneTable() && now.phase !== before.phase) rest();
  const isKeptUp = Boolean(now.match) && sessionStorage.getItem(KEPT_UP) === now.match;
  setPeeking(now.match === before.match ? isPeeking() : isKeptUp);
}

for (const activity of ["pointerdown", "click", "keydown", "input", "touchmove", "wheel"]) {
  document.addEventListener(activity, restWhenIdle, { capture: true, passive: true });
}
document.addEventListener("visibilitychange", () => atOneTable() && rest());
