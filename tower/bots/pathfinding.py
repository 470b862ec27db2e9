"""Pathfinding over the cells that the view shows."""

from collections.abc import Collection, Container
from functools import lru_cache

from tower.rules.geometry.grid import FOG, OFFSETS, STEPS, STRIDE, WALL, Cell, Direction
from tower.rules.intents import Intent
from tower.rules.viewing.view_types import View

DIRECTIONS: dict[int, Direction] = {offset: to for to, offset in STEPS.items()}


def toward(start: Cell, cell: Cell) -> Intent:
    return Intent("move", DIRECTIONS[cell - start])


@lru_cache(maxsize=8)
def _known_ground(rows: tuple[str, ...]) -> tuple[frozenset[Cell], frozenset[Cell]]:
    """The known ground, and those of its cells that touch fog."""
    tiles = "".join(row.ljust(STRIDE, WALL) for row in rows)
    ground = frozenset([cell for cell, tile in enumerate(tiles) if tile not in (WALL, FOG)])
    edges = [cell for cell in ground for offset in OFFSETS if tiles[cell + offset] == FOG]
    return ground, frozenset(edges)


class Paths:
    """Shortest ways from the hero. A way may end on a monster or a thing, but not pass one."""

    def __init__(self, view: View, avoid: Collection[Cell] = (), ghost: bool = False) -> None:
        """With `ghost`, paths may pass through monsters."""
        self.start = start = view.hero.cell
        ground, self.edges = _known_ground(tuple(view.tiles.values()))
        self.ends = ends = {thing.cell for thing in view.things.values() if thing.kind != "drop"}
        if not ghost:
            ends |= {m.cell for m in view.monsters.values() if m.mood != "aside"}
        gate = view.arena.gate if view.arena and view.arena.shut else None
        unreached = set(ground).difference(set(avoid) - ends, (start, gate))
        self.came_from, self.steps = came_from, steps = {start: start}, {start: 0}
        frontier = [start]
        for cell in frontier:
            for offset in OFFSETS:
                if (near := cell + offset) in unreached:
                    unreached.remove(near)
                    came_from[near], steps[near] = cell, steps[cell] + 1
                    if near not in ends:
                        frontier.append(near)

    def to(self, cell: Cell) -> list[Cell]:
        way = []
        while cell != self.start:
            way.append(cell)
            cell = self.came_from[cell]
        return way[::-1]

    def nearest(self, cells: Container[Cell]) -> list[Cell]:
        goal = next((cell for cell in self.steps if cell in cells and cell != self.start), None)
        return [] if goal is None else self.to(goal)

    def edges_of_fog(self) -> set[Cell]:
        return (self.steps.keys() & self.edges) - self.ends
