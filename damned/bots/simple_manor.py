"""A manor cut down to what a plan needs, so that rounds can be played ahead in microseconds.

Sets of seats and of rooms are bit masks. Cards are known by their level alone.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from damned.rules.board import GRID, HALL, Function, Number, neighbours_of
from damned.rules.cards import MERGES
from damned.rules.manor import CREWS, Bomb, Manor
from lobby.kit.rules import Seat

MEMBERS: list[tuple[int, ...]] = [()]  # by mask
for _member in range(len(GRID)):
    MEMBERS += [(*members, _member) for members in MEMBERS]
CURE, CLUE, WATCH, DEFUSE = Function.CURE, Function.CLUE, Function.WATCH, Function.DEFUSE
UPGRADE = Function.UPGRADE


def mask_of(members: Iterable[int]) -> int:
    return sum({1 << member for member in members})


@lru_cache(maxsize=1024)
def reach(mini: bool, shut: int) -> tuple[int, ...]:
    """By room: where one move from it can end, counting shut rooms as if one had a key."""
    table = []
    for room in range(len(GRID)):
        near = () if shut >> room & 1 else neighbours_of(room, mini)
        middles = [middle for middle in near if not shut >> middle & 1]
        far = (there for middle in middles for there in neighbours_of(middle, mini))
        stay = 1 << room if room == HALL or not middles else 0
        table.append(mask_of((*near, *far)) & ~(1 << room) | stay)
    return tuple(table)


@lru_cache(maxsize=1024)
def approaches(mini: bool, shut: int) -> tuple[int, ...]:
    """By room: where one can stand, and end the last move in it."""
    table = list(enumerate(reach(mini, shut)))
    return tuple(
        mask_of(here for here, rooms in table if rooms >> room & 1) | 1 << room for room, _ in table
    )


@dataclass(slots=True)
class SimpleManor:
    rooms: tuple[tuple[Function, int], ...]  # each with where in a crowd its order starts: 0 or -1
    is_mini: bool
    at: list[Number]  # by seat, from 1
    holding: list[int]  # by level: who holds such a card, and at 0 who holds none
    decks: list[int]  # by level, from 1
    cured: int
    keys: int
    watched: int
    shut: int
    floor_keys: int
    defusals_left: int  # 0 if there is no bomb to work on
    round: int
    moves_left: int
    looks: int = 0  # the levels of the cards that have been checked, summed

    @classmethod
    def of(cls, manor: Manor) -> "SimpleManor":
        seats, board = manor.seats, manor.board
        return cls(
            tuple(
                (r.function, -(r.priority == "L")) for r in (r or board[HALL] for r in board.rooms)
            ),
            board.is_mini,
            [HALL, *(pawn.room for pawn in manor.pawns)],
            [mask_of(s for s in seats if manor[s].level == level) for level in range(4)],
            [0, *manor.decks],
            mask_of(s for s in seats if manor[s].cured),
            mask_of(s for s in seats if manor[s].key),
            mask_of(s for s in seats if manor[s].watched),
            mask_of(board.locked),
            mask_of(board.floor_keys),
            {Bomb.LIVE: 2, Bomb.HALF: 1}.get(manor.bomb, 0),
            manor.round,
            manor.moves_left,
        )

    def copy(self) -> "SimpleManor":
        return replace(self, holding=self.holding[:], decks=self.decks[:])

    @property
    def crew_needed(self) -> int:
        return CREWS[len(self.at) - 1][2 - self.defusals_left]

    def options(self) -> list[int]:
        """By seat: the rooms where its move can end."""
        table, keys, unshut = reach(self.is_mini, self.shut), self.keys, ~self.shut
        return [
            (table[room] if keys >> seat & 1 else table[room] & unshut) or 1 << room
            for seat, room in enumerate(self.at)
        ]

    def play(self, ends: list[Number], is_foggy: bool) -> None:
        """Everyone moves, and the rooms act, each for the first in its L or S order."""
        crowds, occupied = [0] * len(GRID), 0
        for seat in range(1, len(ends)):
            crowds[ends[seat]] |= 1 << seat
            occupied |= 1 << ends[seat]
        self.at, self.round, self.moves_left = ends, self.round + 1, self.moves_left - 1
        if is_foggy:
            self.cured &= ~crowds[HALL]
        crews = []
        for number in MEMBERS[occupied & ~(1 << HALL)]:
            (function, first), crowd = self.rooms[number], crowds[number]
            if crowd & self.keys:
                self.shut &= ~(1 << number)
            if self.floor_keys >> number & 1 and (keyless := crowd & ~self.keys):
                self.keys |= 1 << MEMBERS[keyless][first]
                self.floor_keys ^= 1 << number
            if function is CURE:
                if poisoned := crowd & ~self.cured:
                    self.cured |= 1 << MEMBERS[poisoned][first]
            elif function is CLUE:
                self._use_clue_room(crowd, first)
            elif function is WATCH:
                self._watch(crowd)
            elif function is DEFUSE:
                crews.append(crowd.bit_count())
            elif crowd & crowd - 1:
                self._merge(function, crowd, first)
        if self.defusals_left and len(crews) == 2 and sum(crews) >= self.crew_needed:
            self.defusals_left -= 1
            self.moves_left += not self.defusals_left

    def _hand(self, seat: Seat, level: int) -> None:
        others, (none, low, middle, high) = ~(1 << seat), self.holding
        self.holding = [none & others, low & others, middle & others, high & others]
        self.holding[level] |= 1 << seat
        self.watched &= others
        self.decks[level] -= 1

    def _use_clue_room(self, crowd: int, first: int) -> None:
        """Bots keep their card if someone there can draw, and otherwise discard it."""
        if self.decks[1]:
            drawers = crowd & self.holding[0]
            self._hand(MEMBERS[drawers or crowd][first], 1 if drawers else 0)

    def _watch(self, crowd: int) -> None:
        for level in (3, 2, 1):
            if unseen := self.holding[level] & ~self.watched & ~crowd:
                self.watched |= unseen & -unseen
                self.looks += level
                return

    def _merge(self, function: Function, crowd: int, first: int) -> None:
        for (low, high), level in MERGES[function].items():
            lows, highs = crowd & self.holding[low], crowd & self.holding[high]
            if lows and highs and self.decks[level] and (lows | highs).bit_count() > 1:
                executor = MEMBERS[lows | highs][first]
                partners = (highs if lows >> executor & 1 else lows) & ~(1 << executor)
                self._hand(MEMBERS[partners][0], 0)
                self._hand(executor, level)
                return
