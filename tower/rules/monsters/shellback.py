"""Thick armour, and none at all while it bears a mark."""

from tower.rules.hooks import ARMOUR
from tower.rules.state import Monster
from tower.rules.world import World


@ARMOUR.of("shellback")
def current_armour(world: World, shellback: Monster, armour: int) -> int:
    return 0 if shellback.mark else armour
