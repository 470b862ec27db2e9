"""Marks where the hero stands and stood, and calls a copy. Its own marks hurt it."""

from tower.rules.bosses.arena import threaten
from tower.rules.fighting import spawning, telegraphs
from tower.rules.hooks import LANDS, MECHANIC
from tower.rules.state import Monster, Telegraph
from tower.rules.world import World


@MECHANIC.of("understudy")
def rehearse(world: World, boss: Monster) -> None:
    threaten(world, boss, "echo", [world.hero.cell, *world.hero.trail])
    if copy := spawning.summon(world, "understudy", boss.cell, boss, health=1):
        copy.attack = boss.attack * world.number("understudy", "copy") // 100


@LANDS.of("echo")
def perform(world: World, echo: Telegraph) -> None:
    telegraphs.fall(world, echo, spares_maker=False)
