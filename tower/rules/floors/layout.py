"""The walls of a floor: an arena, rooms that grow from it, loops, and vaults in the rock."""

from dataclasses import dataclass, field
from itertools import islice
from random import Random
from typing import NamedTuple

from tower.rules.geometry.grid import (
    GROUND,
    OFFSETS,
    STRIDE,
    WALL,
    Cell,
    Rect,
    at,
    distance,
    flood,
    painted,
    xy,
)

ARENA = 7
FEWEST_ROOMS, MOST_ROOMS = 6, 9
ROOM_SIDES = (3, 3, 3, 4, 4, 5)
ROOM_TRIES = 250
LONGEST_LOOP = 5


class DoesNotFit(Exception):
    pass


class Corridor(NamedTuple):
    rooms: tuple[int, int]
    cells: list[Cell]


class Vault(NamedTuple):
    door: Cell
    prize: Cell


@dataclass
class Layout:
    side: int  # with the outer wall
    arena: Rect
    approach: list[Cell] = field(default_factory=list)  # from the gate to the first room
    rooms: list[Rect] = field(default_factory=list)
    corridors: list[Corridor] = field(default_factory=list)  # the nth leads to room n + 1
    loops: list[Corridor] = field(default_factory=list)
    vaults: list[Vault] = field(default_factory=list)
    first: int = 0  # the room with the entrance
    dug: set[Cell] = field(default_factory=set)

    @property
    def gate(self) -> Cell:
        return self.approach[0]

    def tiles(self) -> str:
        return painted(WALL * STRIDE * self.side, self.dug, GROUND)

    def is_inside(self, cell: Cell) -> bool:
        return all(0 < each < self.side - 1 for each in xy(cell))

    def can_tunnel(self, cells: list[Cell], offset: int) -> bool:
        """Through rock, with rock on both sides."""
        aside = 1 if abs(offset) == STRIDE else STRIDE
        near = (cell + step for cell in cells for step in (-aside, 0, aside))
        return all(map(self.is_inside, cells)) and self.dug.isdisjoint(near)


def draw(size: int, vaults: int, chance: Random) -> Layout:
    far = size - ARENA + 1
    corner = chance.choice([(1, chance.randint(1, far)), (far, chance.randint(1, far))])
    x, y = corner if chance.random() < 0.5 else corner[::-1]
    plan = Layout(size + 2, Rect(x, y, ARENA, ARENA))
    plan.dug.update(plan.arena.cells)
    wanted = min(MOST_ROOMS, chance.randint(size // 2 - 1, size // 2 + 1))
    for _ in range(ROOM_TRIES):
        if len(plan.rooms) < wanted:
            _add_room(plan, chance)
    if len(plan.rooms) < FEWEST_ROOMS or len({(r.width, r.height) for r in plan.rooms}) < 3:
        raise DoesNotFit
    _add_loops(plan, chance)
    _add_vaults(plan, vaults, chance)
    steps = flood(plan.gate, plan.dug.__contains__)
    plan.first = max(range(len(plan.rooms)), key=lambda n: steps[plan.rooms[n].centre])
    return plan


def _add_room(plan: Layout, chance: Random) -> None:
    offset = chance.choice(OFFSETS)
    parent = chance.randrange(len(plan.rooms)) if plan.rooms else None
    source = plan.arena if parent is None else plan.rooms[parent]
    mouth = source.centre if parent is None else chance.choice(source.cells)
    while mouth in source:
        mouth += offset
    length = 2 if parent is None else chance.choice((1, 1, 2, 2, 3))
    cells = [mouth + offset * n for n in range(length)]
    if not plan.can_tunnel(cells, offset):
        return
    width, height = chance.choice(ROOM_SIDES), chance.choice(ROOM_SIDES)
    x, y = xy(cells[-1] + offset)
    x -= {1: 0, -1: width - 1}.get(offset, chance.randrange(width))
    y -= {STRIDE: 0, -STRIDE: height - 1}.get(offset, chance.randrange(height))
    room = Rect(x, y, width, height)
    fits = min(x, y) > 0 and max(x + width, y + height) < plan.side
    if not fits or not plan.dug.isdisjoint(room.grown(1).cells):
        return
    plan.dug.update(cells, room.cells)
    if parent is None:
        plan.approach = cells
    else:
        plan.corridors.append(Corridor((parent, len(plan.rooms)), cells))
    plan.rooms.append(room)


def _mouths(plan: Layout, chance: Random) -> list[tuple[int, Cell, int]]:
    """Each cell of a room's wall, with its room and the way out, in a random order."""
    mouths = [
        (number, cell + offset, offset)
        for number, room in enumerate(plan.rooms)
        for cell in room.cells
        for offset in OFFSETS
        if cell + offset not in plan.dug
    ]
    chance.shuffle(mouths)
    return mouths


def _add_loops(plan: Layout, chance: Random) -> None:
    joined = {frozenset(corridor.rooms) for corridor in plan.corridors}
    for number, mouth, offset in _mouths(plan, chance):
        line = [mouth + offset * n for n in range(LONGEST_LOOP + 1)]
        length = next((n for n, cell in enumerate(line) if cell in plan.dug), 0)
        other = next((n for n, room in enumerate(plan.rooms) if line[length] in room), None)
        if not length or other is None or frozenset((number, other)) in joined:
            continue
        if len(plan.loops) < 2 and plan.can_tunnel(line[:length], offset):
            joined.add(frozenset((number, other)))
            plan.loops.append(Corridor((number, other), line[:length]))
            plan.dug.update(line[:length])
    if not plan.loops:
        raise DoesNotFit


def _add_vaults(plan: Layout, count: int, chance: Random) -> None:
    for _, door, offset in _mouths(plan, chance):
        prize, aside = door + offset, 1 if abs(offset) == STRIDE else STRIDE
        behind = (prize + offset + step for step in (-aside, 0, aside))
        apart = all(distance(door, vault.door) > 2 for vault in plan.vaults)
        if apart and plan.can_tunnel([door, prize], offset) and plan.dug.isdisjoint(behind):
            plan.vaults.append(Vault(door, prize))
            plan.dug.update((door, prize))
            if len(plan.vaults) == count:
                return
    raise DoesNotFit


def plain(vaults: int) -> Layout:
    """The fallback: six roomy halls in a row and a ring, with the vaults along the bottom."""
    plan = Layout(23, Rect(1, 1, ARENA, ARENA), approach=[at(8, 4), at(9, 4)], first=5)
    plan.rooms = [
        Rect(10, 2, 5, 5),
        Rect(16, 1, 6, 6),
        Rect(16, 9, 5, 4),
        Rect(10, 9, 4, 4),
        Rect(9, 15, 7, 5),
        Rect(1, 14, 5, 6),
    ]
    plan.corridors = [
        Corridor((0, 1), [at(15, 4)]),
        Corridor((1, 2), [at(18, 7), at(18, 8)]),
        Corridor((0, 3), [at(11, 7), at(11, 8)]),
        Corridor((3, 4), [at(11, 13), at(11, 14)]),
        Corridor((4, 5), [at(6, 17), at(7, 17), at(8, 17)]),
    ]
    plan.loops = [Corridor((2, 3), [at(14, 10), at(15, 10)])]
    doors = (Vault(at(x, 20), at(x, 21)) for x in (1, 4, 9, 12, 15))
    plan.vaults = list(islice(doors, vaults))
    plan.dug.update(plan.arena.cells, plan.approach, *plan.vaults)
    plan.dug.update(*(room.cells for room in plan.rooms))
    plan.dug.update(*(corridor.cells for corridor in (*plan.corridors, *plan.loops)))
    return plan
