"""Each class's own rule. A site's class may name one of them as the `Perk` of its Data."""

from tower.rules.fighting import wounds
from tower.rules.geometry.grid import around
from tower.rules.hooks import BASIC, COMPOSE, FROM_CLASS, HIT, Hit
from tower.rules.state import Element
from tower.rules.world import World


@HIT.of("follow_through")
def follow_through(world: World, hit: Hit) -> None:
    cell = hit.target.cell
    for other in wounds.by_priority(world, cell, world.foes_on(around(cell)))[:1]:
        wounds.indirect(world, other, hit.overkill, "follow_through")


@BASIC.of("attunement")
def strike_with_magic(world: World) -> int:
    return world.build.sheet["mag"]


@COMPOSE.of("attunement")
def attunement(world: World, hit: Hit) -> None:
    if not hit.skill and (element := attuned(world)):
        hit.carry(FROM_CLASS, element)


def attunements(world: World) -> tuple[Element, ...]:
    known: list[Element | None] = ["fire", "frost", "lightning", world.build.element]
    return tuple(dict.fromkeys(filter(None, known))) if "attunement" in world.build.perks else ()


def attuned(world: World) -> Element | None:
    choices = attunements(world)
    return world.hero.attuned if world.hero.attuned in choices else next(iter(choices), None)


@COMPOSE.of("ambush")
def ambush(world: World, hit: Hit) -> None:
    hit.sure_crit |= hit.first
    hit.crit_percent = world.number("ambush", "crit")
