// Tapping a room: the mover sees its plan, and anyone else what the room is.

import { openDialog } from "../hall/dialogs.js";
import { afterEachPush } from "../lobby/pushes.js";
import "./claims.js";
import { aimAtRoom, showRoom } from "./rooms.js";

const LESSON_READ = "duskhall-lesson-read";
const all = (selector) => document.querySelectorAll(selector);
const isMoving = () => Boolean(document.querySelector('[data-turn="move"]'));
let chosen = "";

function showPlan() {
  const suggested = document.querySelector("[data-suggested]")?.dataset.suggested;
  document.querySelector(".tiles")?.classList.toggle("moving", isMoving());
  for (const part of all("[data-plan]")) part.toggleAttribute("hidden", part.dataset.plan !== chosen);
  for (const tile of all(".tile")) {
    const { room } = tile.dataset;
    tile.classList.toggle("reachable", Boolean(document.querySelector(`[data-reachable][data-plan="${room}"]`)));
    tile.classList.toggle("suggested", room === suggested);
    if (isMoving()) tile.setAttribute("aria-pressed", room === chosen);
    else tile.removeAttribute("aria-pressed");
  }
}

document.addEventListener("click", ({ target, detail: clicks }) => {
  const { room, showRoom: asked } = target.closest("button")?.dataset ?? {};
  if (room && isMoving()) {
    chosen = room === chosen ? "" : room;
    showPlan();
    if (!clicks) document.querySelector(".plan:not([hidden]) .primary")?.focus(); // by keyboard
  } else if (room ?? asked) showRoom(room ?? asked);
});

function showNoted() {
  const noted = document.querySelector("[data-noted-claims]")?.dataset.notedClaims.split(" ") ?? [];
  for (const button of all("[data-claim]")) button.classList.toggle("noted", noted.includes(button.dataset.claim));
}

afterEachPush((now, before) => {
  if (now.phase !== before.phase) {
    chosen = "";
    for (const dialog of all("[data-for-this-turn]")) dialog.close();
    for (const note of all("#offer-note")) note.value = "";
  }
  showPlan();
  aimAtRoom();
  showNoted();
  for (const button of all(`[data-by="${now.seat}"]`)) button.classList.add("own");
  if (document.getElementById("lesson-dialog") && sessionStorage.getItem(LESSON_READ) !== now.match) {
    sessionStorage.setItem(LESSON_READ, now.match);
    // After the room's own script, which closes every dialog when a match begins.
    setTimeout(() => openDialog("lesson-dialog"));
  }
});
