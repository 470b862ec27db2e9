// Ways over what the hero knows. They go round harm where they can.

import { FOG, isGround, isWayUp, listed, monsterAt, neighbours, obstacles, startsFight, tileAt } from "./world.js";

const PRIZES = ["drop", "chest", "spoils"];
const STEPS_PER_HEALTH = 20; // how far a way will bend to save one point

/** The best way to a cell that `isGoal` picks, without the start. Its last cell may be an obstacle. */
function search(view, start, isGoal, isBarred = () => false) {
  const blocked = obstacles(view);
  const best = new Map([[start, { cost: 0, way: [] }]]);
  const open = [start];
  while (open.length) {
    const here = open.sort((a, b) => best.get(a).cost - best.get(b).cost).shift();
    const { cost, way } = best.get(here);
    if (here !== start && isGoal(here, blocked.has(here))) return way;
    if (here !== start && blocked.has(here)) continue;
    for (const next of neighbours(here)) {
      if (best.has(next) || !isGround(view, next) || isBarred(next)) continue;
      best.set(next, { cost: cost + 1 + (view.hazards[next] ?? 0) * STEPS_PER_HEALTH, way: [...way, next] });
      open.push(next);
    }
  }
  return null;
}

export const routeTo = (view, start, goal) => search(view, start, (cell) => cell === goal);

export function harmOf(view, way) {
  const blocked = obstacles(view);
  return way.reduce((sum, cell) => sum + (blocked.has(cell) ? 0 : (view.hazards[cell] ?? 0)), 0);
}

/** To the nearest fog, loose drop or chest, by a way that costs nothing. `tried` are cells not to seek again. */
export function routeToNews(view, start, tried) {
  const isGuarded = (cell) => ![undefined, "aside"].includes(monsterAt(view, cell)?.mood);
  const prizes = listed(view.things).filter(
    ({ kind, spent, cell }) => PRIZES.includes(kind) && !spent && !isGuarded(cell),
  );
  const touchesFog = (cell) => neighbours(cell).some((next) => tileAt(view, next) === FOG);
  const isNews = (cell, isBlocked) => prizes.some((prize) => prize.cell === cell) || (!isBlocked && touchesFog(cell));
  const isBarred = (cell) => startsFight(view, cell) || view.hazards[cell];
  return search(view, start, (cell, isBlocked) => !tried.has(cell) && isNews(cell, isBlocked), isBarred);
}

/** To the boss, or to the stairs once it is dead. */
export function routeOnward(view, start) {
  const wayUp = listed(view.things).find(isWayUp);
  return search(view, start, (cell) => startsFight(view, cell) || cell === wayUp?.cell);
}
