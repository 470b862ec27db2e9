"""What is in sight from a cell. Only walls block it: doors are barred."""

from functools import cache, lru_cache
from math import ceil, floor

from tower.rules.geometry.grid import AROUND, STRIDE, WALL, Cell, Rect, adjacent
from tower.rules.state import Level


def lit(level: Level, cell: Cell, radius: int) -> frozenset[Cell]:
    if level.place != "floor":
        return _whole(level.width, level.height)
    return _lit(level.tiles, cell, radius, *level.rooms, level.arena)


@cache
def _whole(width: int, height: int) -> frozenset[Cell]:
    return frozenset(Rect(0, 0, width, height).cells)


@lru_cache(maxsize=64)
def unfogged(tiles: str) -> frozenset[Cell]:
    """All the ground, and the walls that stand around it."""
    return frozenset().union(*_with_walls(tiles).values())


@lru_cache(maxsize=64)
def _with_walls(tiles: str) -> dict[Cell, tuple[Cell, ...]]:
    """For each cell of ground: itself, and the walls that are seen with it."""
    return {
        cell: (cell, *(cell + step for step in AROUND if tiles[cell + step] == WALL))
        for cell, tile in enumerate(tiles)
        if tile != WALL
    }


@lru_cache(maxsize=2048)
def _lit(tiles: str, cell: Cell, radius: int, *rooms: Rect | None) -> frozenset[Cell]:
    ground = _with_walls(tiles)
    seen = {cell}.union(*(_room(tiles, room) for room in rooms if room and cell in room))
    for offset, rays in _rays(radius):
        if (far := cell + offset) in ground:
            for ray in rays:
                if all(map(ground.__contains__, map(cell.__add__, ray))):
                    seen.update(ground[far])
                    break
    return frozenset(seen)


@lru_cache(maxsize=256)
def _room(tiles: str, room: Rect) -> frozenset[Cell]:
    """With its doorways, and one cell beyond: that is where a vault keeps its prize."""
    ground = _with_walls(tiles)
    within = [cell for cell in room.grown(1).cells if cell in ground]
    beyond = (near for cell in within if cell not in room for near in adjacent(cell))
    return frozenset().union(*(ground.get(cell, ()) for cell in (*within, *beyond)))


@cache
def _rays(radius: int) -> list[tuple[int, set[tuple[int, ...]]]]:
    """To each offset, the cells in between. Ties round both ways, so that sight is mutual."""
    rays = []
    for y in range(-radius, radius + 1):
        for x in range(abs(y) - radius, radius - abs(y) + 1):
            length = max(abs(x), abs(y))
            points = [(x * n / length, y * n / length) for n in range(1, length)]
            up = tuple(floor(b + 0.5) * STRIDE + floor(a + 0.5) for a, b in points)
            down = tuple(ceil(b - 0.5) * STRIDE + ceil(a - 0.5) for a, b in points)
            rays.append((y * STRIDE + x, {up, down}))
    return rays
