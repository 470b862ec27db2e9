// Walking a whole route. It stops at anything new, and never attacks, unlocks or climbs.

import { toast } from "../../lobby/messages.js";
import { showRoute } from "../canvas/guides.js";
import { routeOnward, routeToNews } from "../paths.js";
import { act, CALM, isIdle, mayWalkAhead, on, plannedCell, run } from "../run.js";
import { say } from "../words.js";
import { distance, heading, isPlainStep, monsterAt, thingAt } from "../world.js";
import { go, isStep, push, STEP_TIME } from "./moving.js";
import { dismiss } from "./prompt.js";

const USED_BY_A_TOUCH = ["bell"];
let way = [];
let isExploring = false;
let timer = null;
let tried = new Set();

export const isTravelling = () => timer !== null;

export function stopTravel() {
  if (isTravelling()) showRoute(null);
  clearInterval(timer);
  timer = null;
  isExploring = false;
}

/** At the end of the way, talks to whoever is there, or puts the question that the next step needs. */
function arrive(direction) {
  const move = run.view.moves[direction];
  const talks = move.does === "meet" && way.length === 1 && !USED_BY_A_TOUCH.includes(thingAt(run.view, way[0])?.kind);
  if (talks) tried.add(way[0]);
  const isAtChosenMonster = !isExploring && way.length === 1 && monsterAt(run.view, way[0]);
  stopTravel();
  dismiss(); // or travelling twice would answer the question
  if (move.does === "attack") {
    if (!isAtChosenMonster) toast(say("inTheWay"));
  } else if (talks || move.caution) push(direction, false);
  else if (move.refusal) toast(say(`refusal.${move.refusal}`));
}

function advance() {
  if (!way.length && isExploring) {
    if (!isIdle()) return;
    way = routeToNews(run.view, plannedCell(), tried) ?? [];
    if (!way.length && run.view.place === "floor") toast(say("explored"));
  }
  const from = plannedCell();
  if (!way.length || distance(from, way[0]) !== 1) return stopTravel();
  const direction = heading(from, way[0]);
  if (isIdle()) {
    const move = run.view.moves[direction];
    if (!isStep(move) || move.caution) return arrive(direction);
    go(direction);
  } else if (mayWalkAhead() && isPlainStep(run.view, from, direction)) {
    act({ do: "move", to: direction }, { to: way[0], ahead: "travel" });
  } else return;
  way = way.slice(1);
  showRoute({ way });
}

export function travel(route, exploring = false) {
  stopTravel();
  way = route;
  isExploring = exploring;
  timer = setInterval(advance, STEP_TIME);
  advance();
}

export function explore() {
  const { view } = run;
  const toNews = routeToNews(view, view.hero.cell, tried);
  if (toNews) return travel(toNews, true);
  const onward = routeOnward(view, view.hero.cell);
  if (view.place === "floor" || !onward) toast(say("explored"));
  if (onward) travel(onward);
}

on("step", ({ stir, events }) => {
  if (events.some(({ e }) => e === "arrived")) tried = new Set();
  tried.add(run.view.hero.cell);
  if (stir !== CALM) stopTravel();
});
on("refusal", stopTravel);
on("whole", () => {
  stopTravel();
  tried = new Set();
});
