// The canvas: its layers in order, and the camera over them.

import { isStill, withSettings } from "../settings.js";
import { themeOf } from "../themes.js";
import { listed, STRIDE } from "../world.js";
import { preload } from "./art.js";
import { Camera } from "./camera.js";
import { clearEffects, drawEffects } from "./effects.js";
import { drawBadges, drawFigures } from "./figures.js";
import { drawWith, redraw } from "./frames.js";
import { drawGround, drawThing, drawThings, isDrawn, TILE_PARTS } from "./ground.js";
import { drawGuides } from "./guides.js";
import { drawFog, drawLight, resetLight } from "./light.js";
import { animate, HERO, settle, sprites } from "./sprites.js";
import { drawThreats, drawWarnings } from "./warnings.js";

const SHAKE_TIME = 200;
const BREATH = 420;
export const canvas = document.getElementById("map");
const pen = canvas.getContext("2d", { alpha: false });
const camera = new Camera(canvas);
let latest = null; // gives the ground and the fog, which lifts at once
let settled = null; // gives all else, once its events have played
let isNewMap = false;
let shakenAt = -Infinity;
let frozenUntil = 0;

export function seeGround(view) {
  latest = view;
  redraw();
}

export function seeAll(view) {
  settled = view;
  settle(view);
  redraw();
}

export function enterMap(view, { isLitAtOnce = false } = {}) {
  sprites.clear();
  clearEffects();
  resetLight(isLitAtOnce);
  preload(...TILE_PARTS.map((part) => `${themeOf(view).id}-${part}`));
  isNewMap = true;
  seeGround(view);
  seeAll(view);
}

export function shake() {
  if (!isStill()) shakenAt = performance.now();
}

/** Holds the picture for a moment, once the blow has been drawn. */
export function freeze(time) {
  if (isStill()) return;
  setTimeout(() => {
    frozenUntil = performance.now() + time;
  }, 40);
}

export function toggleOverview() {
  camera.isWide = !camera.isWide;
  isNewMap = true;
  redraw();
  return camera.isWide;
}

export function cellAt(point) {
  const [x, y] = camera.cellAt(point);
  return x >= 0 && y >= 0 && x < latest.width && y < latest.height ? y * STRIDE + x : null;
}

/** In a boss's fight the whole arena stays in view. */
function focusOf(hero) {
  const rect = latest.arena?.shut && latest.arena.rect;
  return rect ? [rect.x + (rect.width - 1) / 2, rect.y + (rect.height - 1) / 2 - 0.6] : [hero.x, hero.y];
}

function draw(now, realElapsed) {
  if (!latest) return "still";
  if (now < frozenUntil) return "moving";
  const still = isStill();
  const elapsed = still ? Infinity : realElapsed;
  const breath = (phase) => (still ? 0 : Math.sin(now / BREATH + phase));
  const [theme, hero] = [themeOf(latest), sprites.get(HERO)];
  const isActing = animate(now, elapsed);
  camera.fit(latest.width, latest.height);
  const isPanning = camera.follow(...focusOf(hero), isNewMap ? Infinity : elapsed, latest.arena?.shut);
  isNewMap = false;

  const size = camera.cell;
  const tremor = Math.max(0, 1 - (now - shakenAt) / SHAKE_TIME);
  pen.resetTransform();
  pen.fillStyle = theme.fog;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.translate(...camera.origin.map((at, axis) => at + Math.round(Math.sin(now / 9 + axis) * tremor * size * 0.07)));
  drawGround(pen, latest, size, theme, camera.bounds);
  drawLight(pen, settled, hero, size, theme, breath(0) * breath(now / 170));
  drawThings(pen, settled, size, breath);
  drawWarnings(pen, settled, size, breath(now / 300));
  drawFigures(pen, size, now, breath);
  const isLifting = drawFog(pen, latest, size, theme, elapsed);
  // Some runes show prizes through the fog.
  for (const thing of listed(settled.things)) if (!isDrawn(latest, thing.cell)) drawThing(pen, settled, thing, size);
  drawBadges(pen, size, camera.ratio);
  drawThreats(pen, settled, size);
  drawGuides(pen, camera);
  const hasEffects = drawEffects(pen, size, now);
  if (isActing || isPanning || isLifting || tremor) return "moving";
  if (hasEffects) return still ? "waiting" : "moving";
  return still || document.querySelector("dialog[open]") ? "still" : "breathing";
}

drawWith(draw);
withSettings(redraw);
new ResizeObserver(redraw).observe(canvas);
addEventListener("close", redraw, true);
