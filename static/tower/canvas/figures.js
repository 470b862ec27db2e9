// Draws the sprites, and each monster's badges: its cost, its health and its mark.

import { drawLooks, lanternLight } from "../progress/looks.js";
import { drawArt } from "./art.js";
import { colours, faded } from "./palette.js";
import { box, disc, label, paint, polygon, skull, TURN } from "./shapes.js";
import { FALL_TIME, FLASH_TIME, LUNGE_TIME, sprites } from "./sprites.js";

const BOSS_SIZE = 1.4;
const SMALLEST_TO_LABEL = 20; // pixels of the screen to a cell

// A price differs by shape as well as by colour: round, square, diamond, spiked, and a skull.
const DANGERS = [
  ["safe", (pen, x, y, r) => disc(pen, x, y, r * 0.9)],
  ["fair", (pen, x, y, r) => box(pen, x - r, y - r * 0.85, r * 2, r * 1.7, r * 0.35)],
  ["costly", (pen, x, y, r) => polygon(pen, x, y, r * 1.35, 4)],
  ["fatal", (pen, x, y, r) => polygon(pen, x, y, r * 1.35, 18, { inner: 0.76 })],
  ["fatal", (pen, x, y, r) => polygon(pen, x, y, r * 1.2, 8, { turn: TURN / 16 })],
];

function picturesOf({ hero, monster }) {
  if (hero) return [hero.archetype];
  if (monster.statuses.includes("fallen")) return ["remains"];
  return [!monster.boss && `${monster.kind}_copy`, monster.kind, "sentry"];
}

function drawSprite(pen, sprite, size, now, breath) {
  const { monster } = sprite;
  const side = size * (monster?.boss ? BOSS_SIZE : 1);
  const thrust = Math.sin(Math.min(1, Math.max(0, now - sprite.lungeAt) / LUNGE_TIME) * Math.PI);
  const [dx, dy] = (sprite.lunge ?? [0, 0]).map((each) => each * thrust);
  const fall = sprite.fellAt === null ? 0 : Math.min(1, Math.max(0, now - sprite.fellAt) / FALL_TIME);
  const hop = Math.abs(Math.sin((sprite.x + sprite.y) * Math.PI)) * 0.07;
  pen.save();
  pen.translate(Math.round((sprite.x + dx + 0.5) * size), Math.round((sprite.y + dy + 1 - hop) * size));
  if (monster?.elite || sprite.hero) {
    pen.beginPath();
    pen.ellipse(0, -size * 0.13, size * 0.42, size * 0.15, 0, 0, TURN);
    const colour = sprite.hero ? (lanternLight ?? colours.lantern) : colours.fatal;
    paint(pen, faded(colour, 0.25), faded(colour, 0.85), size * 0.035);
  }
  pen.scale(sprite.facing * (1 + fall * 0.3), (1 - fall * 0.7) * (1 + breath(sprite.id * 7) * 0.018));
  pen.globalAlpha = (1 - fall) * (monster?.mood === "aside" ? 0.5 : 1);
  drawArt(pen, picturesOf(sprite), -side / 2, -side, side);
  if (now - sprite.flashAt < FLASH_TIME) {
    pen.globalAlpha *= 0.85 * (1 - Math.max(0, now - sprite.flashAt) / FLASH_TIME);
    drawArt(pen, picturesOf(sprite), -side / 2, -side, side, true);
  }
  if (sprite.hero) drawLooks(pen, size, breath);
  pen.restore();
}

export function drawFigures(pen, size, now, breath) {
  // The hero comes last, so that a boss's bulk never hides it.
  const order = (sprite) => (sprite.hero ? Infinity : sprite.y);
  for (const sprite of [...sprites.values()].sort((a, b) => order(a) - order(b))) {
    drawSprite(pen, sprite, size, now, breath);
  }
}

function drawPrice(pen, { cost, danger }, x, y, size, isLabelled) {
  const [colour, shape] = DANGERS[danger];
  const radius = size * 0.2;
  const isFatal = danger === DANGERS.length - 1;
  pen.save();
  pen.translate(x, y);
  pen.scale(isFatal ? 1 : 0.7 + String(cost).length * 0.3, 1);
  shape(pen, 0, 0, radius);
  pen.restore();
  paint(pen, colours[colour], colours.void, size * 0.035);
  if (isFatal) skull(pen, x, y, radius * 0.85, colours.ink, colours.void);
  else if (isLabelled) label(pen, cost, x, y + size * 0.015, size * 0.28, colours.void, false);
}

function drawHealth(pen, { health, max_health }, x, y, size) {
  box(pen, x + size * 0.12, y + size * 0.91, size * 0.76, size * 0.09, size * 0.04);
  paint(pen, colours.void, colours.void, size * 0.04);
  box(pen, x + size * 0.12, y + size * 0.91, size * 0.76 * Math.max(0, health / max_health), size * 0.09, size * 0.04);
  paint(pen, colours.fatal);
}

export function drawBadges(pen, size, ratio) {
  const badge = size * 0.38;
  const isLabelled = size / ratio >= SMALLEST_TO_LABEL;
  for (const sprite of sprites.values()) {
    const { monster, hero, fellAt } = sprite;
    const [x, y] = [sprite.x * size, sprite.y * size];
    if (hero?.shield) drawArt(pen, "shield", x - badge * 0.15, y + size - badge, badge);
    if (!monster || fellAt !== null || monster.mood === "aside") continue;
    pen.globalAlpha = monster.lit ? 1 : 0.6;
    if (monster.health < monster.max_health) drawHealth(pen, monster, x, y, size);
    const isStunned = ["stunned", "stuck", "dazed"].some((status) => monster.statuses.includes(status));
    if (isStunned) drawArt(pen, "stun", x + (size - badge) / 2, y - badge * 0.5, badge);
    if (monster.mark) drawArt(pen, monster.mark, x - badge * 0.2, y - badge * 0.1, badge * 1.1);
    for (const [index, affix] of monster.affixes.entries()) {
      drawArt(pen, affix, x - badge * 0.2 + index * badge * 0.75, y + size * 0.9 - badge, badge);
    }
    drawPrice(pen, monster, x + size * 0.8, y + size * (monster.boss ? -0.25 : 0.08), size, isLabelled);
    pen.globalAlpha = 1;
  }
}
