"""The rooms, the doors between them, and their locks."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import Literal

from msgspec import Struct

Number = int  # of a room
HALL = 0
MOST_SHUT = 3
# By room: its column and row. Rooms that lie diagonally next to each other share a door.
GRID = (
    (2, 2), (4, 0), (2, 0), (3, 1), (4, 2), (0, 0), (1, 1),
    (3, 3), (4, 4), (0, 2), (1, 3), (2, 4), (0, 4),
)  # fmt: skip
CORNERS = frozenset({1, 5, 8, 12})

Priority = Literal["L", "S"]


class Function(StrEnum):
    HALL = "hall"
    CURE = "cure"
    CLUE = "clue"
    WATCH = "watch"
    UPGRADE = "upgrade"
    DOWNGRADE = "downgrade"
    DEFUSE = "defuse"


class Colour(StrEnum):
    RED = "red"
    GREEN = "green"
    BLUE = "blue"
    YELLOW = "yellow"


class Room(Struct, frozen=True, array_like=True):
    function: Function
    priority: Priority
    colour: Colour | None = None


class Floorplan(Struct, frozen=True, cache_hash=True):
    rooms: tuple[Room | None, ...]  # by number; the mini board has no corners
    locks: tuple[Number, ...] = ()
    locked: tuple[Number, ...] = ()
    floor_keys: tuple[Number, ...] = ()

    def __getitem__(self, number: Number) -> Room:
        room = self.rooms[number]
        assert room is not None
        return room

    @property
    def is_mini(self) -> bool:
        return self.rooms[1] is None

    @property
    def numbers(self) -> tuple[Number, ...]:
        """Every room but the hall."""
        return numbers_of(self.is_mini)

    def neighbours(self, number: Number) -> tuple[Number, ...]:
        return neighbours_of(number, self.is_mini)

    def rooms_for(self, function: Function) -> list[Number]:
        return [n for n, room in enumerate(self.rooms) if room and room.function is function]

    def can_be_locked(self, number: Number) -> bool:
        return number in self.locks and number not in self.locked and len(self.locked) < MOST_SHUT

    def steps_from(self, start: Number) -> dict[Number, int]:
        """How far each room is that can be walked to without a key."""
        steps = {start: 0}
        waiting = [] if start in self.locked else [start]
        for here in waiting:
            for there in self.neighbours(here):
                if there not in steps and there not in self.locked:
                    steps[there] = steps[here] + 1
                    waiting.append(there)
        return steps


@cache
def numbers_of(mini: bool) -> tuple[Number, ...]:
    return tuple(n for n in range(1, len(GRID)) if not (mini and n in CORNERS))


@cache
def neighbours_of(number: Number, mini: bool) -> tuple[Number, ...]:
    column, row = GRID[number]
    return tuple(
        other
        for other in (HALL, *numbers_of(mini))
        if abs(GRID[other][0] - column) == 1 and abs(GRID[other][1] - row) == 1
    )


def without(numbers: Iterable[int], unwanted: int) -> tuple[int, ...]:
    return tuple(number for number in numbers if number != unwanted)
