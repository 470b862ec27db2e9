"""Never moves. Each step that ends near it, in its sight, costs its attack."""

from tower.rules.geometry import sight
from tower.rules.geometry.grid import WALL, Cell, distance
from tower.rules.hooks import HAZARD
from tower.rules.state import Monster
from tower.rules.world import World


@HAZARD.of("hexstone")
def hazard_cells(world: World, stone: Monster) -> dict[Cell, int]:
    reach, level = world.number("hexstone", "reach"), world.level
    near = (cell for cell in sight.lit(level, stone.cell, reach) if level.tiles[cell] != WALL)
    cursed = sorted(cell for cell in near if 0 < distance(cell, stone.cell) <= reach)
    return {} if stone.stun else dict.fromkeys(cursed, stone.attack)
