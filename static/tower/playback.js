// Plays a step's events in order, as sights and sounds. It decides nothing.

import { blast, bolt, float, ring, sparks } from "./canvas/effects.js";
import { redraw } from "./canvas/frames.js";
import { colours } from "./canvas/palette.js";
import { freeze, shake } from "./canvas/scene.js";
import { alter, enter, fell, flash, HERO, lunge, sprites, walk } from "./canvas/sprites.js";
import { playSound } from "./sound/sounds.js";
import { nameOf, say } from "./words.js";
import { distance, xy } from "./world.js";

const BLOW = 130;
const LINK = 110;
const CRIT_FREEZE = 90;
const FLIGHT = 150;
const REACTIONS = {
  overload: ["fire", "lightning"],
  whiteout: ["frost", "fire"],
  flashover: ["fire", "venom"],
  fracture: ["lightning", "frost"],
  torpor: ["frost", "venom"],
  blight: ["venom", "lightning"],
};

const heroCell = () => sprites.get(HERO).cell;
const overHero = (text, colour, scale) => float(xy(heroCell()), text, colour, scale);

// Each takes the event and the step's context, and may give the milliseconds until the next.
const PLAYS = {
  moved({ who, to, how }) {
    if (who !== HERO) walk(who, to);
    return how ? BLOW : 0;
  },
  appeared({ who, cell }, { view }) {
    if (view.monsters[who]) enter(who, { ...view.monsters[who], cell });
    ring(xy(cell), colours.fatal, 0.5);
    return LINK;
  },
  cast({ id, cell }) {
    overHero(nameOf(id), colours.mana, 0.8);
    if (distance(heroCell(), cell) < 2) return 0;
    bolt(xy(heroCell()), xy(cell), colours.fire, FLIGHT);
    return FLIGHT;
  },
  struck({ who, cell, amount, direct, crit, element }, step) {
    if (direct) lunge(HERO, cell);
    else step.link++;
    flash(who);
    alter(who, ({ health }) => ({ health: health - amount }));
    sparks(xy(cell), element, { count: crit ? 14 : 6 });
    if (crit) float(xy(cell), `${amount}!`, colours.gold, 1.5);
    else float(xy(cell), amount, colours[element] ?? colours.ink);
    step.sound(crit ? "crit" : "hit");
    if (element) step.sound(element);
    if (crit && !step.isHurried) freeze(CRIT_FREEZE);
    return (direct ? BLOW : LINK) + (crit ? CRIT_FREEZE : 0);
  },
  hurt({ amount, absorbed, by, source }, step) {
    if (source === "attack") lunge(by, heroCell());
    flash(HERO);
    if (amount * 6 > step.view.hero.max_health) shake();
    if (absorbed) overHero(`(${absorbed})`, colours.mana);
    if (amount) overHero(`−${amount}`, colours.fatal, 1.1);
    step.sound("hurt");
    return BLOW;
  },
  missed({ who, cell, why }, step) {
    const isMine = why === "monster_dodged";
    lunge(...(isMine ? [HERO, cell] : [who, heroCell()]));
    float(xy(isMine ? cell : heroCell()), say("miss"), colours.ink, 0.8);
    step.sound("miss");
    return BLOW;
  },
  marked({ who, cell, element }) {
    alter(who, () => ({ mark: element }));
    sparks(xy(cell), element, { count: 5 });
  },
  reacted({ id, who, cell }, step) {
    const elements = REACTIONS[id] ?? [];
    const colour = colours[elements[0]] ?? colours.ink;
    step.link++;
    alter(who, () => ({ mark: null }));
    for (const element of elements) sparks(xy(cell), element, { count: 10, reach: 1.3 });
    ring(xy(cell), colour, 1.3);
    float(xy(cell), nameOf(id), colour, 0.95);
    step.sound("reaction");
    return BLOW;
  },
  healed({ who, amount, cell }, step) {
    alter(who, ({ health }) => ({ health: health + amount }));
    float(xy(cell ?? heroCell()), `+${amount}`, colours.safe);
    step.sound("heal");
    return LINK;
  },
  became({ cell, change }, step) {
    if (change === "woke") {
      float(xy(cell), "!", colours.fair, 1.4);
      step.sound("alert");
    } else if (["risen", "enraged", "promoted", "phase"].includes(change)) ring(xy(cell), colours.fatal, 1.2);
  },
  died({ who, cell, gold, boss }, step) {
    fell(who);
    sparks(xy(cell), "plain", { count: boss ? 40 : 10, reach: boss ? 2.5 : 0.7 });
    if (gold) float(xy(cell), `+${gold}`, colours.gold, 0.8);
    step.sound(boss ? "blast" : "slain");
    if (!boss) return LINK;
    ring(xy(cell), colours.gold, 4);
    shake();
    return BLOW * 3;
  },
  telegraphed({ stage, cells }, step) {
    if (stage === "marked") step.sound("tick");
    if (stage !== "landed") return 0;
    blast(cells.map(xy), colours.costly);
    step.sound("blast");
    return BLOW;
  },
  triggered: ({ id, cell }) => float(xy(cell), nameOf(id), colours.lantern, 0.75),
  got({ good }, step) {
    const { kind, amount = 1, gem, gear } = good;
    overHero(kind === "gold" ? `+${amount}` : nameOf(gear?.base ?? gem ?? kind), colours.gold, 0.8);
    step.sound(kind === "gold" ? "coin" : "find");
  },
  lost: ({ thief }, step) => thief && step.sound("fail"),
  restored: ({ amount }) => overHero(`+${amount}`, colours.mana, 0.75),
  grew: ({ stat, amount }) => overHero(`${nameOf(stat)} +${amount}`, colours.safe, 0.8),
  levelled(_event, step) {
    ring(xy(heroCell()), colours.gold, 1.6);
    overHero(say("levelUp"), colours.gold, 1.1);
    step.sound("level");
    return BLOW;
  },
  attuned({ element }, step) {
    sparks(xy(heroCell()), element);
    step.sound(element);
  },
  handled: (_event, step) => step.sound("door"),
  unlocked({ cell }, step) {
    sparks(xy(cell), "plain");
    step.sound("door");
  },
  checked: ({ success }, step) => step.sound(success ? "find" : "fail"),
  sealed({ shut }, step) {
    if (shut) shake();
    step.sound(shut ? "boss" : "door");
  },
  drafted: ({ how }, step) => how === "taken" && step.sound("level"),
  forged: ({ success }, step) => step.sound(success ? "anvil" : "fail"),
  ended({ ending }, step) {
    step.sound({ victory: "victory", death: "death", retired: "climb" }[ending]);
    return ending === "retired" ? 0 : 900;
  },
};

/** The cues for the timeline. Hurried ones still show their numbers, but play no sound. */
export function cuesOf(events, view) {
  const step = { view, link: 0, isHurried: false, sound: (name) => step.isHurried || playSound(name, step.link) };
  return events.map((event) => (isHurried) => {
    step.isHurried = isHurried;
    redraw();
    return PLAYS[event.e]?.(event, step) || 0;
  });
}
