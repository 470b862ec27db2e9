"""Aims a bolt down a line, without leaving its post, and then reloads."""

from tower.rules.fighting import telegraphs
from tower.rules.hooks import LANDS, SPECIAL
from tower.rules.state import Monster, Telegraph
from tower.rules.world import World


@SPECIAL.of("arbalist")
def aim(world: World, arbalist: Monster) -> bool:
    line = telegraphs.line_at_hero(world, arbalist, world.number("arbalist", "reach"))
    if line:
        telegraphs.mark(world, arbalist, "bolt", line, arbalist.attack)
    return bool(line)


@LANDS.of("bolt")
def shoot(world: World, bolt: Telegraph) -> None:
    telegraphs.strike_cells(world, bolt)
    if arbalist := world.monster(bolt.maker):
        # The shot takes this turn, and reloading the next.
        arbalist.pause = 2
