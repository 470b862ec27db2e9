// The hero and the monsters as they are drawn, which trails the view while its events play.

import { isStill } from "../settings.js";
import { listed, STEPS, xy } from "../world.js";
import { redraw } from "./frames.js";

export const HERO = 0;
export const LUNGE_TIME = 170;
export const FLASH_TIME = 160;
export const FALL_TIME = 320;
const STEP_TIME = 90;

export const sprites = new Map();

function place(id, cell) {
  const [x, y] = xy(cell);
  sprites.set(id, { id, x, y, cell, facing: 1, lungeAt: -Infinity, flashAt: -Infinity, fellAt: null });
  return sprites.get(id);
}

function face(sprite, cell) {
  sprite.facing = Math.sign(xy(cell)[0] - xy(sprite.cell)[0]) || sprite.facing;
}

export function walk(id, cell) {
  const sprite = sprites.get(id);
  if (!sprite) return;
  face(sprite, cell);
  sprite.cell = cell;
  redraw();
}

export function lunge(id, toward, reach = 0.36) {
  const sprite = sprites.get(id);
  if (!sprite) return;
  const [dx, dy] = xy(toward).map((each, axis) => each - xy(sprite.cell)[axis]);
  const length = Math.hypot(dx, dy) || 1;
  face(sprite, toward);
  if (!isStill())
    Object.assign(sprite, { lungeAt: performance.now(), lunge: [dx, dy].map((d) => (d / length) * reach) });
  redraw();
}

export const nudge = (direction) => lunge(HERO, sprites.get(HERO).cell + STEPS[direction], 0.1);

/** Changes what a sprite shows, ahead of the view that will settle it. */
export function alter(id, change) {
  const sprite = sprites.get(id);
  if (sprite?.monster) sprite.monster = { ...sprite.monster, ...change(sprite.monster) };
}

export function flash(id) {
  if (sprites.has(id) && !isStill()) sprites.get(id).flashAt = performance.now();
}

export function fell(id) {
  if (sprites.has(id)) sprites.get(id).fellAt = isStill() ? -Infinity : performance.now();
}

export function enter(id, monster) {
  (sprites.get(id) ?? place(id, monster.cell)).monster = monster;
}

/** Brings the monsters into line with a view. The hero walks by itself, ahead of the view. */
export function settle(view) {
  (sprites.get(HERO) ?? place(HERO, view.hero.cell)).hero = view.hero;
  for (const monster of listed(view.monsters)) {
    enter(monster.id, monster);
    walk(monster.id, monster.cell);
  }
  for (const { id, fellAt } of sprites.values()) {
    if (id !== HERO && !view.monsters[id] && fellAt === null) sprites.delete(id);
  }
}

/** Moves each one on, and says whether any is still in motion. */
export function animate(now, elapsed) {
  let isMoving = false;
  for (const sprite of sprites.values()) {
    const [x, y] = xy(sprite.cell);
    const far = Math.hypot(x - sprite.x, y - sprite.y);
    const stride = (elapsed / STEP_TIME) * Math.max(1, far);
    if (far <= stride) Object.assign(sprite, { x, y });
    else {
      sprite.x += ((x - sprite.x) * stride) / far;
      sprite.y += ((y - sprite.y) * stride) / far;
    }
    if (sprite.fellAt !== null && now - sprite.fellAt > FALL_TIME) sprites.delete(sprite.id);
    const isActing = now - sprite.lungeAt < LUNGE_TIME || now - sprite.flashAt < FLASH_TIME;
    isMoving ||= far > 0 || isActing || sprite.fellAt !== null;
  }
  return isMoving;
}
