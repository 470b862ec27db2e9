"""Cells and the ways between them. A cell is the number `y * STRIDE + x` on every map."""

from collections.abc import Callable, Iterable
from typing import Final, Literal

from msgspec import Struct

Cell = int
Direction = Literal["up", "right", "down", "left"]

STRIDE: Final = 32
# In the order that breaks ties between paths.
STEPS: Final[dict[Direction, int]] = {"up": -STRIDE, "right": 1, "down": STRIDE, "left": -1}
OFFSETS: Final = tuple(STEPS.values())
AROUND: Final = (*OFFSETS, -STRIDE - 1, -STRIDE + 1, STRIDE + 1, STRIDE - 1)

FOG, WALL, GROUND, RIME = " ", "#", ".", "r"
TERRAIN: Final = {"e": "embers", RIME: "rime", "s": "spores", "c": "coils"}


class Rect(Struct, frozen=True):
    """The floor of a room, without its walls."""

    x: int
    y: int
    width: int
    height: int

    def __contains__(self, cell: Cell) -> bool:
        y, x = divmod(cell, STRIDE)
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    @property
    def cells(self) -> list[Cell]:
        rows, columns = range(self.y, self.y + self.height), range(self.x, self.x + self.width)
        return [y * STRIDE + x for y in rows for x in columns]

    @property
    def centre(self) -> Cell:
        return at(self.x + self.width // 2, self.y + self.height // 2)

    @property
    def corners(self) -> list[Cell]:
        right, bottom = self.x + self.width - 1, self.y + self.height - 1
        return [at(x, y) for y in (self.y, bottom) for x in (self.x, right)]

    def grown(self, by: int) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


def at(x: int, y: int) -> Cell:
    return y * STRIDE + x


def xy(cell: Cell) -> tuple[int, int]:
    return cell % STRIDE, cell // STRIDE


def distance(a: Cell, b: Cell) -> int:
    """In orthogonal steps."""
    return abs(a % STRIDE - b % STRIDE) + abs(a // STRIDE - b // STRIDE)


def ring_of(centre: Cell, cell: Cell) -> int:
    """1 for the 8 cells around the centre, 2 for the 16 around those, and so on."""
    return max(abs(centre % STRIDE - cell % STRIDE), abs(centre // STRIDE - cell // STRIDE))


def adjacent(cell: Cell) -> list[Cell]:
    return [cell + offset for offset in OFFSETS]


def around(cell: Cell) -> list[Cell]:
    return [cell + offset for offset in AROUND]


def heading(start: Cell, end: Cell) -> int:
    """The one step that points most nearly from start to end."""
    across, down = end % STRIDE - start % STRIDE, end // STRIDE - start // STRIDE
    if abs(across) > abs(down):
        return 1 if across > 0 else -1
    return STRIDE if down > 0 else -STRIDE


def in_line(a: Cell, b: Cell) -> bool:
    return a % STRIDE == b % STRIDE or a // STRIDE == b // STRIDE


def flood(
    start: Cell, is_open: Callable[[Cell], bool], *, until: Cell | None = None
) -> dict[Cell, int]:
    """The steps from `start` to each cell that it reaches, nearest first."""
    steps, frontier = {start: 0}, [start]
    for cell in frontier:
        further = steps[cell] + 1
        for offset in OFFSETS:
            if (near := cell + offset) == until:
                return steps | {near: further}
            if near not in steps and is_open(near):
                steps[near] = further
                frontier.append(near)
    return steps


def route(start: Cell, goal: Cell, is_open: Callable[[Cell], bool]) -> list[Cell]:
    """A shortest way, without `start` and with `goal`. Empty if there is none."""
    if start == goal:
        return []
    steps, way = flood(goal, is_open, until=start), [start]
    while steps.get(here := way[-1]):
        way.append(next(near for near in adjacent(here) if steps.get(near) == steps[here] - 1))
    return way[1:]


def painted(tiles: str, cells: Iterable[Cell], tile: str) -> str:
    letters = list(tiles)
    for cell in cells:
        letters[cell] = tile
    return "".join(letters)
