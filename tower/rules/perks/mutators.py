"""The mutators that act on a kill. The others, and the talents, only change the tuning."""

from tower.rules import hooks
from tower.rules.fighting import wounds
from tower.rules.geometry.grid import around
from tower.rules.hero import vitals
from tower.rules.state import Monster
from tower.rules.world import World


@hooks.KILL.of("powder_keg")
def powder_keg(world: World, dead: Monster) -> None:
    for other in world.foes_on(around(dead.cell)):
        wounds.indirect(world, other, hooks.power(world, "powder_keg"), "powder_keg")


@hooks.KILL.of("drought")
def drought(world: World, dead: Monster) -> None:
    if dead.pays:
        amount = vitals.share_of_health(world, world.number("drought", "heal"))
        vitals.heal(world, max(1, amount), "drought")
