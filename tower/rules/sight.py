"""What is in sight from a cell. Only walls block it: doors are barred."""

from functools import cache, lru_cache
from math import ceil, floor

from tower.rules.grid import AROUND, STRIDE, WALL, Cell, Rect, adjacent
from tower.rules.state import Level

Ray = tuple[int, ...]


def lit(level: Level, cell: Cell, radius: int) -> frozenset[Cell]:
    if level.place != "floor":
        return _whole(level.width, level.height)
    room = next((r for r in (*level.rooms, level.arena) if r and cell in r), None)
    return _lit(level.tiles, cell, radius, room)


@cache
def _whole(width: int, height: int) -> frozenset[Cell]:
    return frozenset(Rect(0, 0, width, height).cells)


@lru_cache(maxsize=64)
def unfogged(tiles: str) -> frozenset[Cell]:
    """All the ground, and the walls that stand around it."""
    ground = [cell for cell, tile in enumerate(tiles) if tile != WALL]
    return frozenset((*ground, *(cell + step for cell in ground for step in AROUND)))


@lru_cache(maxsize=2048)
def _lit(tiles: str, cell: Cell, radius: int, room: Rect | None) -> frozenset[Cell]:
    ground = {cell}
    for offset, rays in _rays(radius):
        if 0 <= (far := cell + offset) < len(tiles) and tiles[far] != WALL:
            for ray in rays:
                if WALL not in [tiles[cell + step] for step in ray]:
                    ground.add(far)
                    break
    if room:
        # Its doorways too, and one cell beyond: that is where a vault keeps its prize.
        doorways = [near for near in room.grown(1).cells if tiles[near] != WALL]
        beyond = (near for each in doorways if each not in room for near in adjacent(each))
        ground.update(doorways, (near for near in beyond if tiles[near] != WALL))
    beside = {each + step for each in ground for step in AROUND}
    walls = [near for near in beside if tiles[near] == WALL]
    return frozenset((*ground, *walls))


@cache
def _rays(radius: int) -> list[tuple[int, set[Ray]]]:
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
