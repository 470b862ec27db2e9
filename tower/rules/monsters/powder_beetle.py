"""Blows up a turn after it dies, and takes brass doors with it."""

from tower.rules.fighting import telegraphs
from tower.rules.geometry.grid import around
from tower.rules.hero import moving
from tower.rules.hooks import DEATH, LANDS
from tower.rules.state import Monster, Telegraph
from tower.rules.world import World


@DEATH.of("powder_beetle")
def mark_blast(world: World, beetle: Monster) -> None:
    raw = beetle.attack * world.number("powder_beetle", "blast") // 100
    blast = telegraphs.mark(world, beetle, "blast", [beetle.cell, *around(beetle.cell)], raw)
    blast.maker = telegraphs.NOBODY


@LANDS.of("blast")
def explode(world: World, blast: Telegraph) -> None:
    telegraphs.strike_cells(world, blast)
    for thing in tuple(world.level.things):
        if thing.kind == "brass_door" and thing.cell in blast.cells:
            moving.open_door(world, thing)
