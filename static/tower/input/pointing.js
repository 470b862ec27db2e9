// What a cell means to a pointer or a finger: the next one is a direction, a far one a route.

import { showRoute } from "../canvas/guides.js";
import { showPanel } from "../panels.js";
import { harmOf, routeTo } from "../paths.js";
import { plannedCell, run } from "../run.js";
import { costText, nameOf, nameOfThing, say } from "../words.js";
import { distance, heading, inSight, isGround, monsterAt, thingAt, thingsInSight } from "../world.js";
import { push } from "./moving.js";
import { agree, dismiss, isAsking, prompt } from "./prompt.js";
import { isTravelling, travel } from "./travel.js";

let inspected = 0;

function subjectAt(cell) {
  const monster = monsterAt(run.view, cell);
  if (monster) return { name: "monster", id: monster.id, text: `${nameOf(monster.kind)} · ${costText(monster)}` };
  const thing = thingAt(run.view, cell);
  return thing && { name: "thing", id: thing.id, text: nameOfThing(thing) };
}

function plan(cell) {
  const way = routeTo(run.view, plannedCell(), cell);
  const cost = way && harmOf(run.view, way);
  const price = way ? say(cost ? "routeHurts" : "route", { steps: way.length, cost }) : say("noWay");
  const subject = subjectAt(cell);
  return { way: way ?? [], goal: cell, subject, hurts: cost > 0, lines: subject ? [subject.text, price] : [price] };
}

export function inspect(cell) {
  const subject = subjectAt(cell);
  if (subject) showPanel({ name: subject.name, id: subject.id });
}

/** For a keyboard: the monsters in sight, then the things, nearest first. */
export function inspectNext(isOnward) {
  const subjects = [...inSight(run.view), ...thingsInSight(run.view)];
  inspected = isOnward ? inspected + 1 : 0;
  if (subjects.length) inspect(subjects[inspected % subjects.length].cell);
}

export function hover(cell) {
  if (isTravelling()) return;
  const isWorthIt = cell !== null && cell !== plannedCell() && isGround(run.view, cell);
  showRoute(isWorthIt ? plan(cell) : null);
}

/** A mouse has seen the route while it hovered. A finger sees it at the first tap, and goes at the second. */
export function tap(cell, hasSeenRoute, isNearBottom) {
  const from = plannedCell();
  const direction = heading(from, cell);
  const target = run.view.monsters[run.view.moves[direction]?.target];
  if (distance(from, cell) === 1 || target?.cell === cell) return push(direction, false);
  if (isAsking(cell)) return agree();
  dismiss();
  if (cell === from || !isGround(run.view, cell)) return;
  const { way, lines, subject, hurts } = plan(cell);
  if (hasSeenRoute && way.length) return travel(way);
  prompt({
    key: cell,
    isAbove: isNearBottom, // where it would cover the cell that is to be tapped again
    text: lines.join(" · "),
    yes: way.length ? say("go") : null,
    harmless: true,
    onYes: () => way.length && travel(way),
    onLook: subject && (() => inspect(cell)),
    onGone: () => showRoute(null),
  });
  showRoute({ way, goal: cell, hurts });
}
