"""Runes about skills, and about staying alive."""

from rpgrules.engine.packs.shapes import Skill
from tower.rules import hooks
from tower.rules.fighting import wounds
from tower.rules.hero import casting, vitals
from tower.rules.hooks import Blow
from tower.rules.packs.book import through_armour
from tower.rules.viewing.view_types import Price
from tower.rules.world import World


@hooks.SHORT_OF_MANA.of("blood_ink")
def blood_ink(world: World, missing: int) -> Price:
    return Price(health=missing)


@hooks.SKILL_KILLED.of("encore")
def encore(world: World, skill: Skill) -> None:
    for other in wounds.by_priority(world, world.hero.cell, casting.in_reach(world, skill))[:1]:
        world.triggered("encore")
        casting.release(world, skill, other)


@hooks.OVERFLOW.of("brimful")
def brimful(world: World, excess: int) -> None:
    vitals.shield(world, excess, vitals.share_of_health(world, world.number("brimful", "cap")))


@hooks.DIVERT.of("scapegoat")
def scapegoat(world: World, blow: Blow) -> bool:
    goats = wounds.by_priority(world, world.hero.cell, world.foes_on(world.lit))
    if not (blow.telegraphed and goats) or "scapegoat" in world.level.notes:
        return False
    world.level.notes["scapegoat"] = 1
    world.triggered("scapegoat")
    amount = through_armour(world.book, blow.raw, wounds.armour_of(world, goats[0]))
    wounds.indirect(world, goats[0], amount, "scapegoat")
    return True


@hooks.LAST_BREATH.of("last_candle")
def last_candle(world: World) -> None:
    hero = world.hero
    world.triggered("last_candle")
    for monster in world.foes_on(world.lit):
        monster.immune = 0
        wounds.stun(world, monster, world.number("last_candle", "stun"))
    hero.health, world.run.cause = 1, None
    hero.runes.remove("last_candle")
    hero.burnt_slots += 1
    vitals.rebuild(world)


@hooks.CLIMBED.of("temperance")
def temperance(world: World) -> None:
    if "drank" not in world.level.notes:
        vitals.grow(world, "vit", world.number("temperance", "vit"), "temperance")
