// Questions about a view. A cell is the number y * 32 + x.

export const STRIDE = 32;
export const STEPS = { up: -STRIDE, right: 1, down: STRIDE, left: -1 };
export const FOG = " ";
export const WALL = "#";
export const TERRAIN = { e: "embers", r: "rime", s: "spores", c: "coils" };
const WAYS_UP = ["stairs", "gate"];

/** A JSON Merge Patch, which leaves the old view as it was. */
export function merged(old, patch) {
  if (typeof patch !== "object" || Array.isArray(patch)) return patch;
  const result = { ...old };
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete result[key];
    else result[key] = merged(result[key], value);
  }
  return result;
}

export const xy = (cell) => [cell % STRIDE, Math.floor(cell / STRIDE)];
export const neighbours = (cell) => Object.values(STEPS).map((step) => cell + step);
export const listed = (byId) => Object.entries(byId).map(([id, each]) => ({ id: Number(id), ...each }));

export function distance(from, to) {
  const [[ax, ay], [bx, by]] = [xy(from), xy(to)];
  return Math.abs(ax - bx) + Math.abs(ay - by);
}

/** The direction that points most nearly from one cell to another. */
export function heading(from, to) {
  const [[ax, ay], [bx, by]] = [xy(from), xy(to)];
  if (Math.abs(bx - ax) > Math.abs(by - ay)) return bx > ax ? "right" : "left";
  return by > ay ? "down" : "up";
}

export const tileAt = (view, cell) => view.tiles[Math.floor(cell / STRIDE)]?.[cell % STRIDE] ?? FOG;
export const isGround = (view, cell) => ![FOG, WALL].includes(tileAt(view, cell));
export const isLit = (view, cell) => Boolean((view.lit[Math.floor(cell / STRIDE)] >> (cell % STRIDE)) & 1);
export const monsterAt = (view, cell) => listed(view.monsters).find((monster) => monster.cell === cell);
export const thingAt = (view, cell) => listed(view.things).find((thing) => thing.cell === cell);
export const isWayUp = (thing) => WAYS_UP.includes(thing.kind);
export const isLow = ({ hero }) => hero.health * 3 < hero.max_health;
export const isSlippery = (view, cell) => Boolean(view.arena?.slippery) && TERRAIN[tileAt(view, cell)] === "rime";
export const livingBoss = (view) => listed(view.monsters).find((monster) => monster.boss);

const nearestFirst = ({ hero }, all) => all.sort((a, b) => distance(hero.cell, a.cell) - distance(hero.cell, b.cell));
export const inSight = (view) => nearestFirst(view, listed(view.monsters)).filter((monster) => monster.lit);
export const thingsInSight = (view) => nearestFirst(view, listed(view.things)).filter(({ cell }) => isLit(view, cell));
export const isSeal = (telegraph) => telegraph.kind.startsWith("seal");

/** The damage that marked cells would do to a hero who stays put. */
export function harmOfStaying({ hero, telegraphs }) {
  const due = listed(telegraphs).filter((each) => !isSeal(each) && each.turns <= 1 && each.cells.includes(hero.cell));
  return due.reduce((sum, { damage }) => sum + damage, 0);
}

export function inArena({ arena }, cell) {
  if (!arena) return false;
  const [x, y] = xy(cell);
  const { rect } = arena;
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** Whether a step there would begin the boss's fight. */
export const startsFight = (view, cell) => inArena(view, cell) && livingBoss(view)?.mood === "sealed";

/** The cells of known ground that a plain step cannot enter. */
export function obstacles(view) {
  const monsters = Object.values(view.monsters).filter(({ mood }) => mood !== "aside");
  const things = Object.values(view.things).filter((thing) => thing.blocks || isWayUp(thing));
  const cells = [...monsters, ...things].map(({ cell }) => cell);
  return new Set(view.arena?.shut ? [...cells, view.arena.gate] : cells);
}

/** Whether a step from a cell that the hero has yet to reach can only be a step. */
export function isPlainStep(view, from, direction) {
  const to = from + STEPS[direction];
  const isQuiet = !listed(view.telegraphs).length && !listed(view.monsters).some(({ mood }) => mood === "awake");
  const isReach = view.hero.runes.includes("long_arm") && monsterAt(view, to + STEPS[direction]);
  const isOpen = isGround(view, to) && !obstacles(view).has(to);
  return isQuiet && isOpen && !isReach && !view.hazards[to] && !isSlippery(view, to) && !startsFight(view, to);
}
