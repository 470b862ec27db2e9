"""Marks her row and column and leaves rime there. Sliding into her stuns her."""

from tower.rules.bosses.arena import arena_of, mark_attack
from tower.rules.fighting import telegraphs, wounds
from tower.rules.geometry.grid import GROUND, RIME, in_line, painted
from tower.rules.hooks import LANDS, MECHANIC, SLID_INTO
from tower.rules.state import Monster, Telegraph
from tower.rules.world import World


@MECHANIC.of("rime_duchess")
def mark_cross(world: World, boss: Monster) -> None:
    cross = (cell for cell in arena_of(world).cells if in_line(cell, boss.cell))
    mark_attack(world, boss, "frostline", cross)


@LANDS.of("frostline")
def freeze(world: World, frostline: Telegraph) -> None:
    telegraphs.strike_cells(world, frostline)
    thawed = painted(world.level.tiles, arena_of(world).cells, GROUND)
    world.level.tiles = painted(thawed, frostline.cells, RIME)


@SLID_INTO.of("rime_duchess")
def stun_when_slid_into(world: World, boss: Monster) -> None:
    wounds.stun(world, boss, world.number("rime_duchess", "stun"))
