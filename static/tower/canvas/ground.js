// Floors, walls, terrain and whatever stands or lies on them.

import { FOG, inArena, isGround, listed, livingBoss, STRIDE, TERRAIN, tileAt, WALL, xy } from "../world.js";
import { drawArt } from "./art.js";
import { colours, faded } from "./palette.js";

const AROUND = [-STRIDE - 1, -STRIDE, -STRIDE + 1, -1, 1, STRIDE - 1, STRIDE, STRIDE + 1];
const SPENT = { bell: "bell_rung", fountain: "fountain_dry" };
const FADES_WHEN_SPENT = ["blood_altar", "trial_gong"];
export const TILE_PARTS = ["floor-1", "floor-2", "floor-3", "wall", "wall-face", "wall-face-2"];

/** A wall shows only where it bounds ground that the hero knows. */
export function isDrawn(view, cell) {
  const tile = tileAt(view, cell);
  return tile === WALL ? AROUND.some((step) => isGround(view, cell + step)) : tile !== FOG;
}

const isFace = (view, cell) => tileAt(view, cell) === WALL && isGround(view, cell + STRIDE);

function partOf(view, cell) {
  const [x, y] = xy(cell);
  if (isFace(view, cell)) return (x + 2 * y) % 4 ? "wall-face" : "wall-face-2";
  if (tileAt(view, cell) === WALL) return "wall";
  const roll = (Math.imul(cell + view.floor * 977, 2654435761) >>> 8) % 100;
  return roll < 70 ? "floor-1" : roll < 92 ? "floor-2" : "floor-3";
}

function drawEdges(pen, view, cell, size, theme) {
  const [x, y] = xy(cell).map((each) => each * size);
  const line = Math.max(1, Math.round(size * 0.05));
  const isOpen = (other) => isGround(view, other) || (!isFace(view, cell) && isFace(view, other));
  pen.fillStyle = theme.edge;
  if (isGround(view, cell - STRIDE)) pen.fillRect(x, y, size, line);
  if (isOpen(cell - 1)) pen.fillRect(x, y, line, size);
  if (isOpen(cell + 1)) pen.fillRect(x + size - line, y, line, size);
}

function isDark(view, cell) {
  if (!view.arena?.dark || !inArena(view, cell)) return false;
  const { rect, dark } = view.arena;
  const [x, y] = xy(cell);
  return Math.min(x - rect.x, y - rect.y, rect.x + rect.width - 1 - x, rect.y + rect.height - 1 - y) < dark;
}

function drawCell(pen, view, cell, size, theme) {
  const [x, y] = xy(cell).map((each) => each * size);
  const tile = tileAt(view, cell);
  const shade = (colour, height = size) => {
    pen.fillStyle = colour;
    pen.fillRect(x, y, size, height);
  };
  drawArt(pen, `${theme.id}-${partOf(view, cell)}`, x, y, size);
  if (tile === WALL) return drawEdges(pen, view, cell, size, theme);
  if (isFace(view, cell - STRIDE)) shade(faded(colours.void, 0.3), Math.round(size * 0.14));
  if (TERRAIN[tile]) drawArt(pen, TERRAIN[tile], x, y, size);
  if (isDark(view, cell)) shade(faded(colours.void, 0.72));
}

export function drawGround(pen, view, size, theme, [left, top, right, bottom]) {
  for (let y = top; y <= bottom; y++) {
    for (let cell = y * STRIDE + left; cell <= y * STRIDE + right; cell++) {
      if (isDrawn(view, cell)) drawCell(pen, view, cell, size, theme);
    }
  }
}

function picturesOf(view, { kind, good, spent }) {
  if (good?.gear) return [good.gear.base];
  if (kind === "drop") return [good.gem, good.kind];
  if (kind === "stairs" && livingBoss(view)) return ["stairs_sealed"];
  return [spent && SPENT[kind], kind];
}

export function drawThing(pen, view, thing, size, bob = 0) {
  const [x, y] = xy(thing.cell).map((each) => each * size);
  const inset = thing.kind === "drop" ? size * 0.12 : 0;
  pen.globalAlpha = thing.spent && FADES_WHEN_SPENT.includes(thing.kind) ? 0.45 : 1;
  drawArt(pen, picturesOf(view, thing), x + inset, y + inset + (inset ? bob : 0), size - 2 * inset);
  pen.globalAlpha = 1;
}

export function drawThings(pen, view, size, breath) {
  for (const thing of listed(view.things)) drawThing(pen, view, thing, size, breath(thing.cell) * size * 0.035);
  if (!view.arena || !isGround(view, view.arena.gate)) return;
  const [x, y] = xy(view.arena.gate).map((each) => each * size);
  if (view.arena.shut) drawArt(pen, "arena_gate", x, y, size);
  else if (livingBoss(view)) {
    pen.globalAlpha = 0.65;
    drawArt(pen, "skull", x + size / 4, y + size / 4, size / 2);
    pen.globalAlpha = 1;
  }
}
