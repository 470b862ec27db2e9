// A skill is picked first, and then aimed.

import { toast } from "../../lobby/messages.js";
import { showTargets } from "../canvas/guides.js";
import { act, run } from "../run.js";
import { nameOf, say } from "../words.js";
import { heading, inSight, monsterAt } from "../world.js";
import { caution, whenIdle } from "./moving.js";
import { agree, dismiss, prompt } from "./prompt.js";

let aim = null;

export const isAiming = () => aim !== null;

function cast(id, monster) {
  const { view } = run;
  const skill = view.skills[id];
  dismiss();
  if (skill.aim === "monster") return whenIdle(() => act({ do: "cast", id, target: monster.id }));
  const to = heading(view.hero.cell, monster.cell);
  const send = () => whenIdle(() => act({ do: "cast", id, to }));
  const mayBeFatal = view.moves[to].caution === "fatal" && skill.targets[monster.id] < monster.health;
  if (mayBeFatal) caution(to, "fatal", send);
  else send();
}

function show(id, targets, chosen) {
  const skill = run.view.skills[id];
  const button = document.querySelector(`[data-skill="${CSS.escape(id)}"]`);
  prompt({
    key: id,
    text: say(skill.aim === "monster" ? "aimMonster" : "aimDirection", { skill: nameOf(id) }),
    yes: say("cast"),
    harmless: true,
    onYes: () => cast(id, targets[chosen]),
    onGone() {
      aim = null;
      showTargets([]);
      button.setAttribute("aria-pressed", false);
    },
  });
  aim = { id, targets, chosen };
  button.setAttribute("aria-pressed", true);
  showTargets(targets.map(({ id, cell }, index) => ({ cell, damage: skill.targets[id], isChosen: index === chosen })));
}

/** Picking it a second time casts it at the marked monster. */
export function pick(id) {
  if (aim?.id === id) return agree();
  dismiss();
  const skill = run.view.skills[id];
  const targets = inSight(run.view).filter((monster) => monster.id in skill.targets);
  if (skill.refusal === "no_mana" && skill.pool !== "mp") toast(say("noPool", { pool: nameOf(skill.pool) }));
  else if (skill.refusal) toast(say(`refusal.${skill.refusal}`));
  else if (skill.aim === "self") act({ do: "cast", id });
  else if (targets.length) show(id, targets, 0);
  else toast(say("refusal.no_target"));
}

export function aimToward(direction) {
  const { id, targets, chosen } = aim;
  if (run.view.skills[id].aim === "monster") {
    const turn = ["right", "down"].includes(direction) ? 1 : targets.length - 1;
    return show(id, targets, (chosen + turn) % targets.length);
  }
  const monster = targets.find(({ cell }) => heading(run.view.hero.cell, cell) === direction);
  if (monster) cast(id, monster);
  else dismiss();
}

export function aimAt(cell) {
  const monster = monsterAt(run.view, cell);
  if (aim.targets.some(({ id }) => id === monster?.id)) cast(aim.id, monster);
  else dismiss();
}
