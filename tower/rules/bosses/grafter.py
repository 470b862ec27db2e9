"""Plants bulbs that heal him when they bloom, unless they are trodden on or he bears venom."""

from tower.rules.bosses.arena import spots_in_reach
from tower.rules.fighting import telegraphs, wounds
from tower.rules.hooks import LANDS, MECHANIC
from tower.rules.state import Monster, Telegraph
from tower.rules.world import World


@MECHANIC.of("grafter")
def plant(world: World, boss: Monster) -> None:
    turns = world.number("grafter", "turns")
    for cell in spots_in_reach(world, boss, world.number("grafter", "bulbs"), turns // 2):
        telegraphs.mark(world, boss, "bulb", [cell], turns=turns)


@LANDS.of("bulb")
def heal_boss(world: World, bulb: Telegraph) -> None:
    if boss := world.monster(bulb.maker):
        wounds.heal(world, boss, boss.max_health * world.number("grafter", "heal") // 100, "bulb")
