"""Marks two drains, which spawn Oozes unless the hero steps on them first."""

from tower.rules.bosses.arena import spots_in_reach
from tower.rules.fighting import spawning, telegraphs
from tower.rules.hooks import LANDS, MECHANIC
from tower.rules.state import Monster, Telegraph
from tower.rules.world import World


@MECHANIC.of("cistern_matron")
def mark_drains(world: World, boss: Monster) -> None:
    turns = world.number("cistern_matron", "turns")
    for cell in spots_in_reach(world, boss, world.number("cistern_matron", "drains"), turns):
        telegraphs.mark(world, boss, "drain", [cell], turns=turns)


@LANDS.of("drain")
def summon_ooze(world: World, drain: Telegraph) -> None:
    health = world.value("monster_health") * world.number("cistern_matron", "brood") // 100
    if ooze := spawning.summon(world, "ooze", drain.cells[0], world.monster(drain.maker), health):
        ooze.notes["split"] = 1
