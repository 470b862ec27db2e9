// Cells that are about to be hit, and cells that hurt. Stripes, dots and figures say it, not colour alone.

import { harmOfStaying, inArena, isSeal, listed, xy } from "../world.js";
import { drawArt } from "./art.js";
import { colours, faded } from "./palette.js";
import { box, disc, label, paint } from "./shapes.js";

const OBJECTS = ["drain", "bulb"];
const STRIPES = 4;

const corner = (cell, size) => xy(cell).map((each) => each * size);

function stripe(pen, x, y, size, colour, pulse) {
  const inset = size * 0.04;
  pen.save();
  box(pen, x + inset, y + inset, size - 2 * inset, size - 2 * inset, size * 0.1);
  paint(pen, faded(colour, 0.24 + pulse * 0.08), colour, size * 0.045);
  pen.clip();
  pen.beginPath();
  for (let step = 1; step < STRIPES * 2; step++) {
    pen.moveTo(x + (step * size) / STRIPES, y);
    pen.lineTo(x, y + (step * size) / STRIPES);
  }
  paint(pen, null, faded(colour, 0.6), size * 0.06);
  pen.restore();
}

function outline(pen, x, y, size, colour, fill = 0.14) {
  pen.setLineDash([size * 0.12, size * 0.12]);
  box(pen, x + size * 0.07, y + size * 0.07, size * 0.86, size * 0.86, size * 0.1);
  paint(pen, faded(colour, fill), colour, size * 0.04);
  pen.setLineDash([]);
}

/** Under the figures. What lands after the next action is striped; what comes later is outlined. */
export function drawWarnings(pen, view, size, pulse) {
  for (const [cell, cost] of Object.entries(view.hazards)) {
    const [x, y] = corner(Number(cell), size);
    if (!inArena(view, Number(cell))) outline(pen, x, y, size, colours.costly, 0.1);
    label(pen, `−${cost}`, x + size / 2, y + size / 2, size * 0.26, colours.costly);
  }
  for (const telegraph of listed(view.telegraphs).filter((each) => !isSeal(each))) {
    const { kind, cells, turns, gap } = telegraph;
    for (const [x, y] of cells.map((cell) => corner(cell, size))) {
      if (OBJECTS.includes(kind)) drawArt(pen, kind, x, y, size);
      if (turns <= 1 && !OBJECTS.includes(kind)) stripe(pen, x, y, size, colours.fatal, pulse);
      else {
        outline(pen, x, y, size, colours.fair, 0.08);
        label(pen, turns, x + size * 0.78, y + size * 0.76, size * 0.32, colours.fair);
      }
    }
    if (gap) {
      const [x, y] = corner(gap, size);
      disc(pen, x + size / 2, y + size / 2, size * 0.32);
      paint(pen, faded(colours.safe, 0.25), colours.safe, size * 0.06);
    }
  }
}

/** Over the figures: a seal that is held up, and what the hero would lose by staying put. */
export function drawThreats(pen, view, size) {
  for (const { kind, maker } of listed(view.telegraphs).filter(isSeal)) {
    const [x, y] = corner(view.monsters[maker]?.cell ?? view.hero.cell, size);
    drawArt(pen, kind, x - size * 0.55, y - size * 0.75, size * 0.9);
  }
  const harm = harmOfStaying(view);
  const [x, y] = corner(view.hero.cell, size);
  if (!harm) return;
  box(pen, x + size * 0.04, y + size * 0.76, size * 0.92, size * 0.36, size * 0.18);
  paint(pen, colours.void, colours.fatal, size * 0.04);
  label(pen, `−${harm}`, x + size / 2, y + size * 0.955, size * 0.3, colours.ink, false);
}
