// The bars, the purse, the row of actions and the list of monsters.

import { ask } from "./run.js";
import { aboutOf, costText, nameOf, pictureOf, say } from "./words.js";
import { inSight, isLow, livingBoss } from "./world.js";

const byId = (id) => document.getElementById(id);
const copyOf = (id) => byId(id).content.firstElementChild.cloneNode(true);
const wide = matchMedia("(min-width: 1000px)");
const shown = {};
let latest = null;

/** Whether this differs from what was last shown under that name. */
function isNew(name, value) {
  const before = shown[name];
  shown[name] = JSON.stringify(value);
  return before !== shown[name];
}

function setGauge(gauge, amount, most, text) {
  gauge.style.setProperty("--share", most ? Math.max(0, amount) / most : 0);
  gauge.querySelector("span")?.replaceChildren(text);
}

export function storeyOf({ place, floor, nightmare }) {
  const storey = { camp: say("tower"), floor: say("floor", { floor }), landing: say("afterFloor", { floor }) }[place];
  return nightmare ? `${storey} · ${say("nightmare", { level: nightmare })}` : storey;
}

function showHero({ hero }) {
  const shield = hero.shield ? ` +${hero.shield}` : "";
  setGauge(byId("health"), hero.health, hero.max_health, `${Math.max(0, hero.health)}/${hero.max_health}${shield}`);
  const pools = Object.entries(hero.pools);
  const amounts = pools.map(([id, [amount, most]]) => `${nameOf(id)} ${amount}/${most}`);
  setGauge(byId("mana"), ...(pools[0]?.[1] ?? [0, 0]), amounts.join(" · "));
  setGauge(byId("experience"), hero.experience, hero.next_level);
  Object.assign(byId("experience"), { ariaValueNow: hero.experience, ariaValueMax: hero.next_level });
  byId("level").textContent = say("level", hero);
  byId("attack").textContent = hero.attack;
  byId("armour").textContent = hero.armour;
  for (const item of document.querySelectorAll("[data-token]")) {
    const count = hero.purse[item.dataset.token] ?? 0;
    item.lastElementChild.textContent = count;
    item.classList.toggle("none", !count);
  }
}

function skillButton(id, index) {
  const button = copyOf("skill");
  Object.assign(button.dataset, { skill: id, keys: `Digit${index + 1}` });
  Object.assign(button, { title: aboutOf(id), ariaPressed: false });
  button.querySelector("kbd").textContent = index + 1;
  button.querySelector("img").src = pictureOf(id);
  button.querySelector("span").textContent = nameOf(id);
  return button;
}

function showDock({ hero, skills, place, ending }) {
  const ids = Object.keys(skills);
  if (isNew("skills", ids)) byId("skills").replaceChildren(...ids.map(skillButton));
  for (const button of byId("skills").children) {
    const { cost, refusal } = skills[button.dataset.skill];
    button.querySelector(".count").textContent = cost || "";
    button.ariaDisabled = Boolean(refusal) && refusal !== "no_target";
  }
  byId("attune").hidden = !hero.attunements.length;
  if (hero.attuned) {
    byId("attune").querySelector("img").src = pictureOf(hero.attuned);
    byId("attune").querySelector("span").textContent = nameOf(hero.attuned);
  }
  byId("drink").querySelector(".count").textContent = `${hero.purse.flask ?? 0}/${hero.belt}`;
  byId("drink").ariaDisabled = !hero.purse.flask;
  byId("bag").querySelector(".count").textContent = hero.bag || "";
  byId("gate").hidden = place !== "camp" || Boolean(ending);
}

function foeButton(monster) {
  const button = copyOf("foe");
  button.dataset.id = monster.id;
  button.querySelector("img").src = pictureOf(monster.kind, "sentry");
  button.querySelector("b").textContent = [...monster.affixes, monster.kind].map(nameOf).join(" ");
  button.querySelector("small").textContent = `${monster.health}/${monster.max_health} · ${costText(monster)}`;
  return button;
}

function showMonsters(view) {
  const monsters = inSight(view);
  const facts = monsters.map(({ id, health, cost, danger }) => [view.floor, id, health, cost, danger]);
  if (isNew("monsters", facts)) {
    for (const list of document.querySelectorAll(".in-sight")) list.replaceChildren(...monsters.map(foeButton));
  }
  const boss = view.arena?.shut && livingBoss(view);
  byId("boss").hidden = !boss;
  if (!boss) return;
  const [name, gauge, advice] = byId("boss").children;
  name.textContent = nameOf(boss.kind);
  advice.textContent = aboutOf(boss.kind);
  setGauge(gauge, boss.health, boss.max_health, `${boss.health}/${boss.max_health}`);
}

async function showSheet(events = []) {
  if (!latest || !wide.matches) return;
  const { level, attack, armour, max_health, runes, rune_slots, worn } = latest.hero;
  const hasChanged = isNew("sheet", [level, attack, armour, max_health, runes, rune_slots, worn]);
  if (!hasChanged && !events.some(({ e }) => ["handled", "forged", "grew"].includes(e))) return;
  const { panel } = await ask({ do: "show", subject: { name: "sheet" } });
  if (panel) byId("sheet").innerHTML = panel;
}

export function showHud(view, events) {
  latest = view;
  byId("storey").textContent = storeyOf(view);
  byId("place").textContent = nameOf(view.theme);
  document.body.classList.toggle("low", isLow(view) && !view.ending);
  showHero(view);
  showDock(view);
  showMonsters(view);
  showSheet(events);
}

wide.addEventListener("change", () => showSheet());
