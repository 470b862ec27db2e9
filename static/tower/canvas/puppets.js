// The hero and the monsters as they are drawn, which trails the view while its events play.

import { isStill } from "../settings.js";
import { listed, STEPS, xy } from "../world.js";
import { redraw } from "./frames.js";

export const HERO = 0;
export const LUNGE_TIME = 170;
export const FLASH_TIME = 160;
export const FALL_TIME = 320;
const STEP_TIME = 90;

export const puppets = new Map();

function place(id, cell) {
  const [x, y] = xy(cell);
  puppets.set(id, { id, x, y, cell, facing: 1, lungeAt: -Infinity, flashAt: -Infinity, fellAt: null });
  return puppets.get(id);
}

function face(puppet, cell) {
  puppet.facing = Math.sign(xy(cell)[0] - xy(puppet.cell)[0]) || puppet.facing;
}

export function walk(id, cell) {
  const puppet = puppets.get(id);
  if (!puppet) return;
  face(puppet, cell);
  puppet.cell = cell;
  redraw();
}

export function lunge(id, toward, reach = 0.36) {
  const puppet = puppets.get(id);
  if (!puppet) return;
  const [dx, dy] = xy(toward).map((each, axis) => each - xy(puppet.cell)[axis]);
  const length = Math.hypot(dx, dy) || 1;
  face(puppet, toward);
  if (!isStill())
    Object.assign(puppet, { lungeAt: performance.now(), lunge: [dx, dy].map((d) => (d / length) * reach) });
  redraw();
}

export const nudge = (direction) => lunge(HERO, puppets.get(HERO).cell + STEPS[direction], 0.1);

/** Changes what a puppet shows, ahead of the view that will settle it. */
export function alter(id, change) {
  const puppet = puppets.get(id);
  if (puppet?.monster) puppet.monster = { ...puppet.monster, ...change(puppet.monster) };
}

export function flash(id) {
  if (puppets.has(id) && !isStill()) puppets.get(id).flashAt = performance.now();
}

export function fell(id) {
  if (puppets.has(id)) puppets.get(id).fellAt = isStill() ? -Infinity : performance.now();
}

export function enter(id, monster) {
  (puppets.get(id) ?? place(id, monster.cell)).monster = monster;
}

/** Brings the monsters into line with a view. The hero walks by itself, ahead of the view. */
export function settle(view) {
  (puppets.get(HERO) ?? place(HERO, view.hero.cell)).hero = view.hero;
  for (const monster of listed(view.monsters)) {
    enter(monster.id, monster);
    walk(monster.id, monster.cell);
  }
  for (const { id, fellAt } of puppets.values()) {
    if (id !== HERO && !view.monsters[id] && fellAt === null) puppets.delete(id);
  }
}

/** Moves each one on, and says whether any is still in motion. */
export function animate(now, elapsed) {
  let isMoving = false;
  for (const puppet of puppets.values()) {
    const [x, y] = xy(puppet.cell);
    const far = Math.hypot(x - puppet.x, y - puppet.y);
    const stride = (elapsed / STEP_TIME) * Math.max(1, far);
    if (far <= stride) Object.assign(puppet, { x, y });
    else {
      puppet.x += ((x - puppet.x) * stride) / far;
      puppet.y += ((y - puppet.y) * stride) / far;
    }
    if (puppet.fellAt !== null && now - puppet.fellAt > FALL_TIME) puppets.delete(puppet.id);
    const isActing = now - puppet.lungeAt < LUNGE_TIME || now - puppet.flashAt < FLASH_TIME;
    isMoving ||= far > 0 || isActing || puppet.fellAt !== null;
  }
  return isMoving;
}
