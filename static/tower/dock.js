// The row of actions.

import { byId, copyOf, isNew } from "./hud.js";
import { aboutOf, nameOf, pictureOf } from "./words.js";

const MOST_IN_A_ROW = 7;

function skillButton(id, index) {
  const button = copyOf("skill");
  Object.assign(button.dataset, { skill: id, keys: `Digit${index + 1}` });
  button.title = aboutOf(id);
  button.setAttribute("aria-pressed", false);
  button.querySelector("kbd").textContent = index + 1;
  button.querySelector("img").src = pictureOf(id);
  button.querySelector("span").textContent = nameOf(id);
  return button;
}

export function showDock({ hero, skills, place, ending }) {
  const ids = Object.keys(skills);
  if (isNew("skills", ids)) byId("skills").replaceChildren(...ids.map(skillButton));
  for (const button of byId("skills").children) {
    const { cost, pool, refusal } = skills[button.dataset.skill];
    button.querySelector(".count").textContent = cost || "";
    button.querySelector(".count").classList.toggle("blood", !(pool in hero.pools));
    button.setAttribute("aria-disabled", Boolean(refusal) && refusal !== "no_target");
  }
  byId("attune").hidden = !hero.attunements.length;
  const buttons = byId("dock").querySelectorAll("button:not([hidden])");
  byId("dock").classList.toggle("crowded", buttons.length > MOST_IN_A_ROW);
  if (hero.attuned) {
    byId("attune").querySelector("img").src = pictureOf(hero.attuned);
    byId("attune").querySelector("span").textContent = nameOf(hero.attuned);
  }
  byId("drink").querySelector(".count").textContent = `${hero.purse.flask ?? 0}/${hero.belt}`;
  byId("drink").setAttribute("aria-disabled", !hero.purse.flask);
  byId("bag").querySelector(".count").textContent = hero.bag || "";
  byId("gate").hidden = place !== "camp" || Boolean(ending);
}
