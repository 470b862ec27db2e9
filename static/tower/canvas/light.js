// Fog, the dimness of what is only remembered, and the hero's lantern.

import { lanternLight } from "../progress/looks.js";
import { isLit, listed, STRIDE, xy } from "../world.js";
import { isDrawn } from "./ground.js";
import { faded } from "./palette.js";

const REMEMBERED = 0.55;
const FADE = 220; // milliseconds from dark to lit
const GRAIN = 3; // pixels of the veil to a cell; scaling it up softens its edges
const GLOWING = ["brazier", "anvil", "stairs", "gate", "fountain"];
const veil = document.createElement("canvas");
let darkness = new Map();
let litAtOnce = false; // for the next frame only
let wanted = { view: null, cells: [] };

export function resetLight(isLitAtOnce) {
  darkness = new Map();
  litAtOnce = isLitAtOnce;
}

function wantedDarkness(view) {
  if (wanted.view === view) return wanted.cells;
  const cells = [];
  for (let y = 0; y < view.height; y++) {
    for (let cell = y * STRIDE; cell < y * STRIDE + view.width; cell++) {
      if (isDrawn(view, cell)) cells.push([cell, isLit(view, cell) ? 0 : REMEMBERED]);
    }
  }
  wanted = { view, cells };
  return cells;
}

/** Says whether it is still lifting. */
export function drawFog(pen, view, size, theme, elapsed) {
  Object.assign(veil, { width: (view.width + 2) * GRAIN, height: (view.height + 2) * GRAIN });
  const brush = veil.getContext("2d");
  brush.fillStyle = theme.fog;
  brush.fillRect(0, 0, veil.width, veil.height);
  brush.globalCompositeOperation = "destination-out";
  let isLifting = false;
  for (const [cell, goal] of wantedDarkness(view)) {
    const now = darkness.get(cell) ?? (litAtOnce ? goal : 1);
    const next = goal > now ? Math.min(goal, now + elapsed / FADE) : Math.max(goal, now - elapsed / FADE);
    darkness.set(cell, next);
    isLifting ||= next !== goal;
    brush.globalAlpha = 1 - next;
    brush.fillRect(...xy(cell).map((each) => (each + 1) * GRAIN), GRAIN, GRAIN);
  }
  litAtOnce = false;
  pen.drawImage(veil, -size, -size, (view.width + 2) * size, (view.height + 2) * size);
  return isLifting;
}

function glow(pen, [x, y], reach, size, colour, strength) {
  const [cx, cy, radius] = [(x + 0.5) * size, (y + 0.5) * size, reach * size];
  const gradient = pen.createRadialGradient(cx, cy, 0, cx, cy, radius);
  gradient.addColorStop(0, faded(colour, strength));
  gradient.addColorStop(0.45, faded(colour, strength * 0.4));
  gradient.addColorStop(1, faded(colour, 0));
  pen.fillStyle = gradient;
  pen.fillRect(cx - radius, cy - radius, 2 * radius, 2 * radius);
}

export function drawLight(pen, view, hero, size, theme, flicker) {
  pen.globalCompositeOperation = "lighter";
  glow(pen, [hero.x, hero.y], 3.8 + flicker * 0.12, size, lanternLight ?? theme.light, lanternLight ? 0.28 : 0.2);
  for (const { kind, cell } of listed(view.things)) {
    if (GLOWING.includes(kind) && isLit(view, cell)) glow(pen, xy(cell), 1.6 - flicker * 0.1, size, theme.light, 0.2);
  }
  pen.globalCompositeOperation = "source-over";
}
