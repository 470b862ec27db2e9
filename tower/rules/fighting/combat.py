"""The two pipelines: the hero's hit on a monster, and a monster's blow on the hero."""

from collections.abc import Callable
from functools import lru_cache
from math import floor

from rpgrules.engine import Character, sheet_of
from rpgrules.engine.packs.shapes import Skill
from tower.rules import hooks
from tower.rules.events import Missed
from tower.rules.fighting import elements, wounds
from tower.rules.hero import vitals
from tower.rules.hooks import FROM_SKILL, FROM_WEAPON, Blow, Hit
from tower.rules.packs.book import Book, through_armour
from tower.rules.state import ELEMENTS, Monster
from tower.rules.world import World, is_foe


def basic_damage(world: World) -> int:
    return next((basic(world) for basic in hooks.BASIC.hero(world)), world.build.attack)


def skill_power(world: World, skill: Skill, target: Monster | None) -> int:
    """The skill's own formula, in which a monster is a classless character of its floor."""
    if not skill.formula:
        return 0
    book, names = world.book, caster_names(world)
    if target:
        armour = wounds.armour_of(world, target)
        other = _target_names(book, max(1, world.run.floor)) | {
            f"b.{book.health}": target.max_health,
            "b.health": target.health,
            **dict.fromkeys((f"b.{book.attack}", "b.attack"), target.attack),
            **dict.fromkeys((f"b.{book.defence}", "b.defence"), armour),
        }
    else:
        other = {f"b{use.name[1:]}": names[f"a{use.name[1:]}"] for use in skill.formula.names}
    return max(0, skill.formula.rounded_down(names | other, world.roll))


def caster_names(world: World) -> dict[str, int]:
    return world.build.names | {"a.health": world.hero.health}


@lru_cache(maxsize=64)
def _target_names(book: Book, level: int) -> dict[str, int]:
    sheet = sheet_of(book.rules, Character(level=level, own_stats={book.health: "1"}))
    return {f"b.{name}": value for name, value in sheet.names.items()}


def compose(world: World, hit: Hit) -> None:
    hit.first, hit.target.struck = not hit.target.struck, True
    hit.crit_chance, hit.crit_percent = world.build.sheet["luk"], world.value("crit")
    if skill := hit.skill:
        hit.raw, hit.pierce = skill_power(world, skill, hit.target), skill.pierce
        if (element := skill.settings.get("tower.Element")) in ELEMENTS:
            hit.carry(FROM_SKILL, element)
    else:
        hit.raw = basic_damage(world)
    if world.build.element:
        hit.carry(FROM_WEAPON, world.build.element)
    hooks.notify(hooks.COMPOSE, world, hit)


def dodge(world: World, hit: Hit) -> None:
    target = hit.target
    evasion = sum(evade(world, target) for evade in hooks.EVASION.monster(target))
    if not target.stun and world.chance(evasion):
        hit.dodged = True
        world.tell(Missed(target.id, target.kind, target.cell, "monster_dodged"))
        wounds.wake(world, target)


def crit(world: World, hit: Hit) -> None:
    chance = min(hit.crit_chance, world.value("most_crit"))
    if hit.target.mark == "lightning":
        chance += world.number("lightning", "crit")
    if hit.sure_crit or world.chance(chance):
        hit.crit, hit.raw = True, hit.raw * hit.crit_percent // 100


def armour(world: World, hit: Hit) -> None:
    target, skill, before = hit.target, hit.skill, hit.target.health
    if skill and not skill.formula:
        wounds.wake(world, target)
        return
    left = floor(max(0, wounds.armour_of(world, target) - hit.ignores) * (1 - hit.pierce))
    amount, source = through_armour(world.book, hit.raw, left), skill.id if skill else "attack"
    hit.dealt = wounds.wound(world, target, amount, source, potent=bool(skill), hit=hit)
    hit.overkill = hit.dealt - before if target.dying else 0


def element(world: World, hit: Hit) -> None:
    if carried := hit.element:
        elements.touch(world, hit.target, carried)


def triggers(world: World, hit: Hit) -> None:
    odds = hit.skill.stun if hit.skill else None
    if odds and is_foe(hit.target) and world.chance(float(odds.percent)):
        hit.stun = max(hit.stun, odds.turns)
    if hit.stun:
        wounds.stun(world, hit.target, hit.stun)
    hooks.notify(hooks.HIT, world, hit)


# The last step, settling, is `deaths.settle`: it follows every action, whoever's it was.
PIPELINE: tuple[Callable[[World, Hit], None], ...] = (
    compose,
    dodge,
    crit,
    armour,
    element,
    triggers,
)


def strike(world: World, hit: Hit) -> Hit:
    for stage in PIPELINE:
        stage(world, hit)
        if hit.dodged:
            break
    return hit


def bump(world: World, target: Monster, reached: bool = False) -> None:
    """The basic attack."""
    world.deeds.add("contact")
    if target.fallen:
        wounds.queue_death(world, target)
        return
    hooks.notify_monster(hooks.BEFORE_CONTACT, world, target)
    hit = Hit(target, reached=reached)
    if world.hero.health > 0 and is_foe(target) and not strike(world, hit).dodged:
        hooks.notify_monster(hooks.AFTER_CONTACT, world, target)


def attack(world: World, monster: Monster) -> None:
    """A monster's plain attack."""
    if not misses(world, monster):
        hit_hero(world, Blow(monster, monster.attack))
    burn(world, monster)


def misses(world: World, monster: Monster) -> bool:
    if not monster.dazed:
        return False
    monster.dazed = False
    wounds.make_immune(world, monster)
    world.tell(Missed(monster.id, monster.kind, monster.cell, "dazed"), monster.cell)
    return True


def burn(world: World, monster: Monster) -> None:
    if monster.mark == "fire":
        wounds.indirect(world, monster, hooks.power(world, "fire"), "fire")


def blow_damage(world: World, blow: Blow) -> int:
    """Composes a blow, and gives what would get through the hero's armour."""
    by = blow.by
    blow.dodge = min(world.build.sheet["agi"], world.value("most_dodge"))
    if by and by.mark == "frost":
        blow.raw -= blow.raw * world.number("frost", "less") // 100
    for other in world.foes_on(world.lit):
        for aura in hooks.AURA.monster(other):
            aura(world, other, blow)
    hooks.notify(hooks.BRACE, world, blow)
    return floor(through_armour(world.book, blow.raw, world.build.armour) * blow.share)


def hit_hero(world: World, blow: Blow) -> None:
    """Compose, dodge, armour, triggers. Monsters never crit, and the hero is never marked."""
    by, amount = blow.by, blow_damage(world, blow)
    if any(divert(world, blow) for divert in hooks.DIVERT.hero(world)):
        return
    if by and not blow.telegraphed and world.chance(blow.dodge):
        world.tell(Missed(by.id, by.kind, by.cell, "hero_dodged"))
        hooks.notify(hooks.DODGED, world, by)
        return
    world.hero.notes.pop("braced", None)
    vitals.harm(world, amount, blow.source, by)
    if by and is_foe(by):
        for handler in (*hooks.DREW_BLOOD.monster(by), *hooks.HURT.hero(world)):
            handler(world, by)
