"""Moves every other turn and, once, shares what is left of it with a copy."""

from tower.rules.fighting import spawning
from tower.rules.geometry.grid import distance
from tower.rules.hooks import SPECIAL, WOUNDED
from tower.rules.state import Monster
from tower.rules.world import World


@SPECIAL.of("ooze")
def skip_turn(world: World, ooze: Monster) -> bool:
    return ooze.notes.get("moved") == world.turn - 1 and distance(ooze.cell, world.hero.cell) > 1


@WOUNDED.of("ooze")
def split(world: World, ooze: Monster) -> None:
    if "split" in ooze.notes or not 2 <= ooze.health <= ooze.max_health // 2:
        return
    ooze.notes["split"] = 1
    summoner = world.monster(ooze.summoner)
    if copy := spawning.summon(world, "ooze", ooze.cell, summoner, ooze.health // 2):
        ooze.health -= copy.health
        copy.notes["split"] = 1
