"""Marks, the six reactions, and the ground that marks a monster."""

from tower.rules import hooks
from tower.rules.events import Marked, Moved, Reacted
from tower.rules.fighting import wounds
from tower.rules.geometry.grid import Cell, distance, ring_of
from tower.rules.hooks import REACTION, power
from tower.rules.state import Element, Monster
from tower.rules.world import World

GROUND_MARKS: dict[str, Element] = {"e": "fire", "r": "frost", "s": "venom", "c": "lightning"}


def touch(world: World, monster: Monster, element: Element) -> None:
    """Marks the monster, or reacts with its mark."""
    mark, monster.last_element = monster.mark, element
    reaction = mark and world.book.reactions.get(frozenset((mark, element)))
    if mark is None:
        monster.mark = element
        world.tell(Marked(monster.id, monster.kind, monster.cell, element), monster.cell)
    elif reaction and world.once(f"{reaction} begins", monster):
        monster.mark = None
        world.tell(Reacted(reaction, monster.id, monster.kind, monster.cell), monster.cell)
        if reaction not in world.run.tally.reactions:
            world.run.tally.reactions.append(reaction)
        for adjust in hooks.TAKES.monster(monster):  # even a reaction with no damage is potent
            adjust(world, monster, 0, True)
        for react in REACTION.among((reaction,)):
            react(world, monster)
        hooks.notify(hooks.REACTED, world, monster, element)


def enter(world: World, monster: Monster, cell: Cell, event: Moved) -> None:
    """A monster comes onto a cell, and meets what the ground holds."""
    monster.cell = cell
    world.tell(event, cell)
    if element := GROUND_MARKS.get(world.level.tiles[cell]):
        touch(world, monster, element)
    if any(t.kind == "brazier" and distance(t.cell, cell) == 1 for t in world.level.things):
        touch(world, monster, "fire")


@REACTION.of("overload")
def overload(world: World, monster: Monster) -> None:
    reach = hooks.adjusted(hooks.OVERLOAD_REACH, world, 1)
    caught = (other for other in world.foes() if ring_of(monster.cell, other.cell) <= reach)
    for other in sorted(caught, key=lambda other: other is not monster):
        wounds.indirect(world, other, power(world, "overload"), "overload", potent=True)


@REACTION.of("whiteout")
def whiteout(world: World, monster: Monster) -> None:
    for other in world.foes(monster.cell, within=1):
        other.dazed = other.dazed or not other.immune


@REACTION.of("flashover")
def flashover(world: World, monster: Monster) -> None:
    wounds.indirect(world, monster, power(world, "flashover"), "flashover", potent=True)


@REACTION.of("fracture")
def fracture(world: World, monster: Monster) -> None:
    monster.armour = 0
    wounds.indirect(world, monster, power(world, "fracture"), "fracture", potent=True)


@REACTION.of("torpor")
def torpor(world: World, monster: Monster) -> None:
    wounds.stun(world, monster, world.number("torpor", "stun"))


@REACTION.of("blight")
def blight(world: World, monster: Monster) -> None:
    near = world.foes(monster.cell, within=world.number("blight", "reach"))
    others = wounds.by_priority(
        world, monster.cell, (other for other in near if other is not monster)
    )
    for other in others[: world.number("blight", "others")]:
        wounds.indirect(world, other, power(world, "blight"), "blight", potent=True)
        touch(world, other, "venom")
