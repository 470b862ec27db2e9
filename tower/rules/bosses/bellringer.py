"""A ring spreads one cell a turn, with one gap. Each corner bell cancels all rings, once."""

from tower.rules.bosses.arena import arena_of, mark_attack
from tower.rules.fighting import telegraphs, wounds
from tower.rules.geometry.grid import Cell, distance, ring_of
from tower.rules.hooks import BUMPED, LANDS, MECHANIC
from tower.rules.state import Monster, Telegraph, Thing
from tower.rules.world import World


@MECHANIC.of("bellringer")
def start_ring(world: World, boss: Monster) -> None:
    _spread(world, boss, boss.cell, 1)


def _spread(world: World, boss: Monster, centre: Cell, radius: int) -> None:
    cells = [cell for cell in arena_of(world).cells if ring_of(centre, cell) == radius]
    others = [cell for cell in cells if world.is_clear(cell)]
    if others:
        gap = min(others, key=lambda cell: distance(cell, world.hero.cell))
        ring = mark_attack(world, boss, "ring", (cell for cell in cells if cell != gap))
        ring.gap, ring.notes = gap, {"centre": centre, "radius": radius}


@LANDS.of("ring")
def strike_and_widen(world: World, ring: Telegraph) -> None:
    telegraphs.strike_cells(world, ring)
    if (boss := world.monster(ring.maker)) and not boss.stun:
        _spread(world, boss, ring.notes["centre"], ring.notes["radius"] + 1)


@BUMPED.of("bell")
def cancel_rings(world: World, bell: Thing) -> None:
    bell.spent = True
    world.triggered("bell", bell.cell)
    wounds.cancel(world, [each for each in world.level.telegraphs if each.kind == "ring"])
