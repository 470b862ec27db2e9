// The map in words, for whoever cannot see it: what each direction leads to, and what lies in sight.

import { addToLog } from "./log.js";
import { costText, nameOf, nameOfThing, say } from "./words.js";
import { inSight, listed, monsterAt, STEPS, thingAt, thingsInSight, xy } from "./world.js";

function bearing(from, to) {
  const [across, down] = xy(to).map((each, axis) => each - xy(from)[axis]);
  const legs = [
    [down < 0 ? "up" : "down", Math.abs(down)],
    [across < 0 ? "left" : "right", Math.abs(across)],
  ];
  return legs
    .flatMap(([way, steps]) => (steps ? [say("survey.leg", { way: say(`way.${way}`), steps })] : []))
    .join(" ");
}

function nextTo(view, way, isStruck) {
  const cell = view.hero.cell + STEPS[way];
  const [monster, thing] = [monsterAt(view, cell), thingAt(view, cell)];
  const ground = say(view.moves[way].refusal ? "survey.wall" : "survey.free");
  const what = monster ? nameOf(monster.kind) : thing ? nameOfThing(thing) : ground;
  return say(isStruck(cell) ? "survey.struck" : "survey.next", { way: say(`way.${way}`), what });
}

export function survey(view) {
  const here = view.hero.cell;
  const isStruck = (cell) => listed(view.telegraphs).some(({ cells }) => cells.includes(cell));
  const things = thingsInSight(view).filter(({ cell }) => cell !== here);
  const placed = (what, cell) => say("survey.far", { what, where: bearing(here, cell) });
  const lines = [
    ...(isStruck(here) ? [say("survey.here")] : []),
    Object.keys(STEPS)
      .map((way) => nextTo(view, way, isStruck))
      .join(" "),
    ...inSight(view).map((each) => placed(`${nameOf(each.kind)} (${costText(each)})`, each.cell)),
    ...things.map((each) => placed(nameOfThing(each), each.cell)),
  ];
  addToLog(lines.map((text) => ["", text]));
}
