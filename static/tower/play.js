// The play page: joins the run to what shows it, and the player's input to the run.

import { toast } from "../lobby/messages.js";
import { open } from "../lobby/socket.js";
import { showBanner } from "./banner.js";
import { showRoute } from "./canvas/guides.js";
import { enterMap, seeAll, seeGround } from "./canvas/scene.js";
import { HERO, sprites, walk } from "./canvas/sprites.js";
import { enqueue, hurry } from "./canvas/timeline.js";
import { showDock } from "./dock.js";
import { considerHints } from "./hints.js";
import { getSheetFrom, showHud } from "./hud.js";
import "./input/controls.js";
import { dismiss } from "./input/prompt.js";
import { addToLog, resetLog } from "./log.js";
import { followPanel, isPanelOpen } from "./panels.js";
import { cuesOf } from "./playback.js";
import { ask, DANGER, look, on, run, shownCell } from "./run.js";
import { setAmbience } from "./sound/ambience.js";
import { playSound } from "./sound/sounds.js";
import { themeOf } from "./themes.js";
import { isLow } from "./world.js";

// What the open panel would not show by itself.
const TOLD_IN_A_PANEL = ["forged", "checked", "hurt"];

function followHero() {
  if (sprites.get(HERO).cell === shownCell()) return;
  walk(HERO, shownCell());
  playSound("step");
}

function showRest(view, events) {
  showHud(view, events);
  showDock(view);
  considerHints(view);
  setAmbience(view.ending ? null : themeOf(view).drone, isLow(view) && !view.ending);
}

on("whole", ({ log, panel }) => {
  hurry();
  dismiss();
  enterMap(run.view);
  resetLog(log);
  showRest(run.view);
  followPanel(panel);
});

on("sent", ({ ahead }) => {
  hurry();
  dismiss();
  if (!ahead) showRoute(null);
  followHero();
});

on("step", ({ events, log, panel, stir }) => {
  const { view } = run;
  const arrival = events.findLastIndex(({ e }) => e === "arrived");
  hurry();
  if (arrival < 0) seeGround(view);
  else {
    enterMap(view);
    showBanner(view);
    playSound("climb");
  }
  followHero();
  showRest(view, events);
  if (log) addToLog(log);
  if (stir === DANGER) run.showing = null; // the bag must not hide a fight
  const isAtOnce = isPanelOpen() && !view.ending;
  if (isAtOnce) followPanel(panel);
  const isToldHere = isPanelOpen() && events.some(({ e }) => TOLD_IN_A_PANEL.includes(e));
  if (isToldHere) toast(log.flatMap(([tone, text]) => (tone ? [text] : [])).join(" "));
  enqueue(...cuesOf(events.slice(arrival + 1), view), () => {
    seeAll(view);
    if (panel && !isAtOnce && view === run.view) followPanel(panel);
  });
});

on("refusal", followHero);

// Another device may have played on meanwhile.
const catchUp = () => document.hidden || look({ ifBehind: Boolean(run.view) });
document.addEventListener("visibilitychange", catchUp);
addEventListener("focus", catchUp);

getSheetFrom(() => ask({ do: "show", subject: { name: "sheet" } }));
open();
look();
