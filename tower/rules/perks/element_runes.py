"""Runes that bring elements, and carry them further."""

from tower.rules.fighting import elements, wounds
from tower.rules.hooks import COMPOSE, FROM_RUNE, HURT, KILL, REACTED, Hit
from tower.rules.state import Element, Monster
from tower.rules.world import World


@COMPOSE.of("tinderbox")
def tinderbox(world: World, hit: Hit) -> None:
    if hit.first:
        hit.carry(FROM_RUNE, "fire")


@COMPOSE.of("third_bell")
def third_bell(world: World, hit: Hit) -> None:
    notes = world.hero.notes
    notes["third_bell"] = (notes.get("third_bell", 0) + 1) % world.number("third_bell", "every")
    if not notes["third_bell"]:
        hit.carry(FROM_RUNE, "lightning")


@HURT.of("hoarfrost")
def hoarfrost(world: World, attacker: Monster) -> None:
    elements.touch(world, attacker, "frost")


@COMPOSE.of("adders_kiss")
def adders_kiss(world: World, hit: Hit) -> None:
    hit.carry(FROM_RUNE, "venom", on_crit=True)


@REACTED.of("residue")
def residue(world: World, monster: Monster, incoming: Element) -> None:
    if not monster.mark:
        elements.touch(world, monster, incoming)


@KILL.of("bequest")
def bequest(world: World, dead: Monster) -> None:
    near = world.foes(dead.cell, within=world.number("bequest", "reach"))
    heirs = wounds.by_priority(world, dead.cell, near)
    if heirs and dead.last_element:
        world.triggered("bequest", dead.cell)
        elements.touch(world, heirs[0], dead.last_element)


@REACTED.of("long_fuse")
def long_fuse(world: World, monster: Monster, incoming: Element) -> None:
    world.once("long_fuse", monster)
    for other in world.foes(monster.cell, within=1):
        if world.once("long_fuse", other):
            elements.touch(world, other, incoming)
