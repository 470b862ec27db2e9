// The replay page: its controls move through the run, and the play page's own scene shows each moment.

import { showBanner } from "../banner.js";
import { canvas, cellAt, enterMap, seeAll, seeGround, toggleOverview } from "../canvas/scene.js";
import { HERO, walk } from "../canvas/sprites.js";
import { enqueue, hurry } from "../canvas/timeline.js";
import { byId, copyOf, getSheetFrom, showHud } from "../hud.js";
import { watchKeys } from "../input/keyboard.js";
import { addToLog, resetLog } from "../log.js";
import { cuesOf } from "../playback.js";
import { monsterAt, thingAt } from "../world.js";
import { momentAt, panelAt } from "./batches.js";

const MOVE_TIME = 170;
const PANEL_TIME = 900; // to notice that a shop or a draft is open
const [position, sight, speed, chapter] = ["position", "sight", "speed", "chapter"].map(byId);
const lastMove = Number(position.max);
const chapterStarts = [...chapter.options].map(({ value }) => Number(value));
let wanted = 0;
let shown = null;
let timer = null;

const isPlaying = () => byId("play").getAttribute("aria-pressed") === "true";

function playOn({ view, events, log }) {
  const arrival = events.findLastIndex(({ e }) => e === "arrived");
  if (arrival < 0) seeGround(view);
  else {
    enterMap(view);
    showBanner(view);
  }
  walk(HERO, view.hero.cell);
  if (log.length) addToLog(log);
  enqueue(...cuesOf(events.slice(arrival + 1), view), () => seeAll(view));
}

function show(move, moment) {
  const follows = shown?.move === move - 1 && shown.sight === sight.value;
  const { view, events, wholeLog } = moment;
  hurry();
  shown = { move, view, sight: sight.value };
  if (follows) playOn(moment);
  else {
    enterMap(view, { isLitAtOnce: true });
    resetLog(wholeLog);
  }
  showHud(view, events);
  byId("offers").hidden = !view.panel;
  byId("summary").hidden = move < lastMove;
}

function goOnLater() {
  const later = () => {
    clearTimeout(timer);
    const pause = (shown.view.panel ? PANEL_TIME : MOVE_TIME) / Number(speed.value);
    if (isPlaying()) timer = setTimeout(() => goTo(wanted + 1), pause);
  };
  // Only the slowest speed waits for a move's animations.
  if (speed.value === "1") enqueue(later);
  else later();
}

async function goTo(wish) {
  const move = Math.max(0, Math.min(wish, lastMove));
  const seenAs = sight.value;
  clearTimeout(timer);
  wanted = position.value = move;
  position.nextElementSibling.textContent = `${move}/${lastMove}`;
  chapter.value = chapterStarts.findLast((start) => start <= move);
  const moment = await momentAt(move, seenAs, lastMove).catch(() => null);
  if (move !== wanted || seenAs !== sight.value) return;
  byId("unreachable").hidden = Boolean(moment);
  if (moment) show(move, moment);
  if (!moment || move === lastMove || !isPlaying()) pause();
  else goOnLater();
}

/** The address names the moment at which it stops, so that it can be sent to a friend. */
function pause() {
  clearTimeout(timer);
  byId("play").setAttribute("aria-pressed", false);
  timer = setTimeout(() => history.replaceState(null, "", `?move=${wanted}&sight=${sight.value}`), MOVE_TIME * 2);
}

function stopAt(move) {
  pause();
  goTo(move);
}

async function openPanel(subject) {
  pause();
  const { panel } = await panelAt(shown.move, sight.value, subject).catch(() => ({}));
  if (!panel) return;
  const dialog = byId("panel");
  dialog.innerHTML = panel;
  for (const button of dialog.querySelectorAll("[data-intent]")) button.disabled = true;
  // In play, a draft cannot be closed.
  if (!dialog.querySelector("[data-close]")) dialog.querySelector("header > button").after(copyOf("closer"));
  if (!dialog.open) dialog.showModal();
}

const BUTTONS = {
  back: () => stopAt(wanted - 1),
  forward: () => stopAt(wanted + 1),
  play(button) {
    if (isPlaying()) return pause();
    button.setAttribute("aria-pressed", true);
    goTo(wanted === lastMove ? 0 : wanted + 1);
  },
  overview(button) {
    button.setAttribute("aria-pressed", toggleOverview());
  },
};

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button || !shown) return;
  const { show: name, id = 0 } = button.dataset;
  if (name) openPanel({ name, id });
  else BUTTONS[button.id]?.(button);
});

canvas.addEventListener("click", ({ offsetX, offsetY }) => {
  if (!shown) return;
  const cell = cellAt([offsetX, offsetY]);
  const [monster, thing] = [monsterAt(shown.view, cell), thingAt(shown.view, cell)];
  if (monster || thing) openPanel({ name: monster ? "monster" : "thing", id: (monster ?? thing).id });
});

const ARROWS = {
  left: BUTTONS.back,
  right: BUTTONS.forward,
  up: () => goTo(chapterStarts.find((start) => start > wanted) ?? lastMove),
  down: () => goTo(chapterStarts.findLast((start) => start < wanted) ?? 0),
};
watchKeys({ push: (direction) => ARROWS[direction](), cancel: pause, inspect: pause });
position.addEventListener("input", () => stopAt(position.valueAsNumber));
chapter.addEventListener("change", () => goTo(Number(chapter.value)));
sight.addEventListener("change", () => goTo(wanted));
getSheetFrom(() => panelAt(shown.move, sight.value, { name: "sheet" }).catch(() => ({})));

const query = new URLSearchParams(location.search);
if (query.get("sight") === "all") sight.value = "all";
goTo(Number.parseInt(query.get("move"), 10) || 0);
