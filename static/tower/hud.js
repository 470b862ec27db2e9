// The bars, the purse, the sheet and the list of monsters.

import { classWhenHas } from "../hall/has.js";
import { aboutOf, costText, nameOf, pictureOf, say } from "./words.js";
import { inSight, isLow, livingBoss } from "./world.js";

export const byId = (id) => document.getElementById(id);
export const copyOf = (id) => byId(id).content.firstElementChild.cloneNode(true);
const wide = matchMedia("(min-width: 1000px)");
const shown = {};
let latest = null;
let fetchSheet = null;

/** The sheet is laid out by the server, and each page asks for it in its own way. */
export function getSheetFrom(source) {
  fetchSheet = source;
}

/** Whether this differs from what was last shown under that name. */
export function isNew(name, value) {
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

function poolGauge([id]) {
  const gauge = copyOf("pool");
  gauge.querySelector("bdi").textContent = nameOf(id);
  gauge.title = nameOf(id);
  return gauge;
}

function showHero({ hero }) {
  const shield = hero.shield ? ` +${hero.shield}` : "";
  setGauge(byId("health"), hero.health, hero.max_health, `${Math.max(0, hero.health)}/${hero.max_health}${shield}`);
  const pools = Object.entries(hero.pools);
  if (isNew("pools", Object.keys(hero.pools))) byId("pools").replaceChildren(...pools.map(poolGauge));
  for (const [index, [_id, [amount, most]]] of pools.entries()) {
    setGauge(byId("pools").children[index], amount, most, `${amount}/${most}`);
  }
  setGauge(byId("experience"), hero.experience, hero.next_level);
  byId("experience").setAttribute("aria-valuenow", hero.experience);
  byId("experience").setAttribute("aria-valuemax", hero.next_level);
  byId("level").textContent = say("level", hero);
  byId("attack").textContent = hero.attack;
  byId("armour").textContent = hero.armour;
  for (const item of document.querySelectorAll("[data-token]")) {
    const count = hero.purse[item.dataset.token] ?? 0;
    item.lastElementChild.textContent = count;
    item.classList.toggle("none", !count);
  }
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
  const { panel } = await fetchSheet();
  if (panel) byId("sheet").innerHTML = panel;
}

export function showHud(view, events) {
  latest = view;
  byId("storey").textContent = storeyOf(view);
  byId("place").textContent = nameOf(view.theme);
  document.body.classList.toggle("low", isLow(view) && !view.ending);
  showHero(view);
  showMonsters(view);
  showSheet(events);
}

wide.addEventListener("change", () => showSheet());

// Of what floats over the map, the less urgent makes room.
classWhenHas(".climb", ".alerts > #toast:not([hidden])", "has-toast");
classWhenHas(".map", "#prompt:not([hidden])", "has-prompt");
classWhenHas(".below", ".bubble:not([hidden])", "has-bubble");
classWhenHas(".map", "#boss:not([hidden])", "has-boss");
