// Short-lived effects: numbers, sparks, rings and bolts. Each is drawn for a share `t` of its life.

import { isStill } from "../settings.js";
import { colours, faded } from "./palette.js";
import { box, disc, label, paint, polygon, TURN } from "./shapes.js";

const FLOAT_TIME = 950;
const CROWDED = 350; // a number this young pushes the next one on its cell upwards
let effects = [];

const eased = (t) => 1 - (1 - t) ** 3;
const middle = ([x, y], cell) => [(x + 0.5) * cell, (y + 0.5) * cell];

function add(time, draw, more = {}) {
  effects.push({ born: performance.now(), time, draw, ...more });
}

export function clearEffects() {
  effects = [];
}

/** Says whether any are left. */
export function drawEffects(pen, cell, now) {
  effects = effects.filter(({ born, time }) => now - born < time);
  for (const { born, time, draw } of [...effects].sort((a, b) => Boolean(a.over) - Boolean(b.over))) {
    pen.save();
    draw(pen, cell, Math.max(0, now - born) / time);
    pen.restore();
  }
  return effects.length > 0;
}

export function float(at, text, colour, scale = 1) {
  const over = String(at);
  const below = effects.filter((other) => other.over === over && performance.now() - other.born < CROWDED).length;
  const draw = (pen, cell, t) => {
    const [x, y] = middle(at, cell);
    const rise = 0.3 + below * 0.38 + (isStill() ? 0.2 : eased(t) * 0.55);
    const pop = isStill() ? 1 : 1 + Math.max(0, 0.12 - t) * 4;
    pen.globalAlpha = Math.min(1, (1 - t) * 4);
    label(pen, text, x, y - rise * cell, cell * 0.36 * scale * pop, colour);
  };
  add(FLOAT_TIME, draw, { over });
}

// An element's sparks differ by shape and by motion: flames rise, flakes fall, and so on.
const SPARKS = {
  fire: { lift: 0.6, shape: (pen, x, y, r) => polygon(pen, x, y, r * 1.4, 3) },
  frost: { lift: -0.25, shape: (pen, x, y, r) => polygon(pen, x, y, r * 1.6, 12, { inner: 0.35 }) },
  lightning: { lift: 0, shape: (pen, x, y, r) => polygon(pen, x, y, r * 2, 8, { inner: 0.2, turn: x }) },
  venom: { lift: 0.3, shape: disc },
  plain: { lift: -0.15, shape: (pen, x, y, r) => polygon(pen, x, y, r * 0.8, 4) },
};

export function sparks(at, kind, { count = 8, reach = 0.6 } = {}) {
  if (isStill()) return;
  const { lift, shape } = SPARKS[kind] ?? SPARKS.plain;
  const flights = Array.from({ length: count }, () => [Math.random() * TURN, (0.4 + Math.random() * 0.6) * reach]);
  add(480, (pen, cell, t) => {
    const [x, y] = middle(at, cell);
    for (const [angle, length] of flights) {
      const far = eased(t) * length * cell;
      shape(pen, x + Math.cos(angle) * far, y + Math.sin(angle) * far - lift * t * t * cell, cell * 0.1 * (1 - t));
      paint(pen, colours[kind] ?? colours.ink);
    }
  });
}

export function ring(at, colour, reach = 1) {
  if (isStill()) return;
  add(420, (pen, cell, t) => {
    disc(pen, ...middle(at, cell), (0.2 + eased(t) * reach) * cell);
    paint(pen, faded(colour, 0.25 * (1 - t)), faded(colour, 1 - t), cell * 0.14 * (1 - t));
  });
}

export function bolt(from, to, colour, time) {
  if (isStill()) return;
  add(time, (pen, cell, t) => {
    const [start, end] = [middle(from, cell), middle(to, cell)];
    const along = (share) => start.map((value, axis) => value + (end[axis] - value) * share);
    pen.beginPath();
    pen.moveTo(...along(Math.max(0, t - 0.4)));
    pen.lineTo(...along(t));
    paint(pen, null, faded(colour, 0.6), cell * 0.16);
    disc(pen, ...along(t), cell * 0.14);
    paint(pen, colours.ink, colour, cell * 0.07);
  });
}

export function blast(cells, colour) {
  add(360, (pen, cell, t) => {
    for (const [x, y] of cells) {
      box(pen, x * cell, y * cell, cell, cell, cell * 0.12);
      paint(pen, faded(colour, (isStill() ? 0.3 : 0.75) * (1 - t)));
    }
  });
}
