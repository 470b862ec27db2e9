"""Finding ways over what the view shows."""

from collections.abc import Container

from tower.rules.grid import FOG, OFFSETS, STEPS, STRIDE, WALL, Cell, Direction, adjacent
from tower.rules.intents import Intent
from tower.rules.shown import View

DIRECTIONS: dict[int, Direction] = {offset: to for to, offset in STEPS.items()}


def toward(start: Cell, cell: Cell) -> Intent:
    return Intent("move", DIRECTIONS[cell - start])


class Ways:
    """Shortest ways from the hero. A way may end on a monster or a thing, but not pass one."""

    def __init__(self, view: View, avoid: Container[Cell] = (), ghost: bool = False) -> None:
        """A ghost's ways do pass monsters."""
        self.start = view.hero.cell
        self.tiles = "".join(row.ljust(STRIDE, WALL) for row in view.tiles.values())
        self.ends = {thing.cell for thing in view.things.values() if thing.kind != "drop"}
        if not ghost:
            self.ends |= {m.cell for m in view.monsters.values() if m.mood != "aside"}
        gate = view.arena.gate if view.arena and view.arena.shut else None
        self.came_from, self.steps = {self.start: self.start}, {self.start: 0}
        frontier = [self.start]
        for cell in frontier:
            for offset in OFFSETS:
                near = cell + offset
                if near in self.steps or self.tiles[near] in (WALL, FOG) or near == gate:
                    continue
                if near in self.ends or near not in avoid:
                    self.came_from[near], self.steps[near] = cell, self.steps[cell] + 1
                    if near not in self.ends:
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
        free = (cell for cell in self.steps if cell not in self.ends)
        return {cell for cell in free if any(self.tiles[near] == FOG for near in adjacent(cell))}
