// What the player is pointing at: a route with its price, or a skill's targets.

import { xy } from "../world.js";
import { redraw } from "./frames.js";
import { colours, faded, font } from "./palette.js";
import { box, disc, label, paint } from "./shapes.js";

const CAPTION_SIZE = 13;
let route = null;
let targets = [];

export function showRoute(planned) {
  route = planned;
  redraw();
}

export function showTargets(marked) {
  targets = marked;
  redraw();
}

const centre = (cell, size) => xy(cell).map((each) => (each + 0.5) * size);

function frame(pen, cell, size, colour, width) {
  const [x, y] = centre(cell, size);
  box(pen, x - size * 0.47, y - size * 0.47, size * 0.94, size * 0.94, size * 0.14);
  paint(pen, faded(colour, 0.1), colour, size * width);
}

function drawCaption(pen, { cell: size, ratio, origin, canvas }) {
  const [line, margin] = [CAPTION_SIZE * ratio * 1.35, 6 * ratio];
  pen.font = font(CAPTION_SIZE * ratio);
  const width = Math.max(...route.lines.map((text) => pen.measureText(text).width)) + margin * 2;
  const height = route.lines.length * line + margin;
  const [cx, cy] = centre(route.goal, size);
  const x = Math.max(-origin[0], Math.min(cx - width / 2, canvas.width - origin[0] - width));
  const above = cy - size * 0.75 - height;
  const y = above < -origin[1] ? cy + size * 0.6 : above;
  box(pen, x, y, width, height, margin);
  paint(pen, faded(colours.void, 0.85));
  for (const [index, text] of route.lines.entries()) {
    label(pen, text, x + width / 2, y + margin / 2 + line * (index + 0.55), CAPTION_SIZE * ratio, colours.ink, false);
  }
}

export function drawGuides(pen, camera) {
  const size = camera.cell;
  if (route) {
    const colour = route.hurts ? colours.costly : colours.lantern;
    for (const cell of route.way.filter((each) => each !== route.goal)) {
      disc(pen, ...centre(cell, size), size * 0.085);
      paint(pen, colour, faded(colours.void, 0.6), size * 0.03);
    }
    if (route.goal) frame(pen, route.goal, size, route.way.length ? colour : colours.fatal, 0.045);
    if (route.lines) drawCaption(pen, camera);
  }
  for (const { cell, damage, isChosen } of targets) {
    const [x, y] = centre(cell, size);
    frame(pen, cell, size, isChosen ? colours.ink : colours.mana, isChosen ? 0.09 : 0.04);
    label(pen, `−${damage}`, x, y + size * 0.2, size * 0.34, colours.ink);
  }
}
