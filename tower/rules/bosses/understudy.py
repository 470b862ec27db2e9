"""Marks where the hero stands and stood, and calls a copy. Its own marks hurt it."""

from tower.rules.bosses.arena import mark_attack
from tower.rules.fighting import spawning, telegraphs
from tower.rules.hooks import LANDS, MECHANIC
from tower.rules.state import Monster, Telegraph
from tower.rules.world import World


@MECHANIC.of("understudy")
def mark_trail_and_summon(world: World, boss: Monster) -> None:
    mark_attack(world, boss, "echo", [world.hero.cell, *world.hero.trail])
    if copy := spawning.summon(world, "understudy", boss.cell, boss, health=1):
        copy.attack = boss.attack * world.number("understudy", "copy") // 100


@LANDS.of("echo")
def strike_trail(world: World, echo: Telegraph) -> None:
    telegraphs.strike_cells(world, echo, spares_maker=False)
