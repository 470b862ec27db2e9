"""The public state of a game, and what can be worked out from it alone."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from msgspec import Struct, structs

from damned.rules.board import HALL, Floorplan, Function, Number
from damned.rules.cards import MERGES
from lobby.kit.rules import Seat

END_ROUND = 8
FOG_PLAYERS, LAST_FOGGY_MOVE = 8, 5
CREWS = {5: (2, 2), 6: (2, 3), 7: (2, 3), 8: (3, 3), 9: (3, 4)}  # for the first defusal, the second


class Bomb(StrEnum):
    LIVE = "live"
    HALF = "half"
    DEFUSED = "defused"
    BROKEN = "broken"
    NONE = "none"


class Pawn(Struct, frozen=True, array_like=True):
    room: Number = HALL
    cured: bool = False
    key: bool = False
    level: int = 0  # of the clue card that is held
    watched: bool = False


class Manor(Struct, frozen=True):
    board: Floorplan
    pawns: tuple[Pawn, ...]
    decks: tuple[int, ...]  # how many cards are left, by level
    round: int
    bomb: Bomb

    def __getitem__(self, seat: Seat) -> Pawn:
        return self.pawns[seat - 1]

    def with_pawn(self, seat: Seat, **changes: Any) -> "Manor":
        pawn = structs.replace(self[seat], **changes)
        return structs.replace(self, pawns=(*self.pawns[: seat - 1], pawn, *self.pawns[seat:]))

    def with_rooms(self, rooms: Mapping[Seat, Number]) -> "Manor":
        """As it would be with these seats in these rooms."""
        pawns = list(self.pawns)
        for seat, room in rooms.items():
            pawns[seat - 1] = structs.replace(pawns[seat - 1], room=room)
        return structs.replace(self, pawns=tuple(pawns))

    @property
    def seats(self) -> range:
        return range(1, len(self.pawns) + 1)

    @property
    def end_round(self) -> int:
        return END_ROUND + (self.bomb is Bomb.DEFUSED)

    @property
    def moves_left(self) -> int:
        """Counting this round's."""
        return self.end_round - self.round

    @property
    def has_fog(self) -> bool:
        return len(self.pawns) >= FOG_PLAYERS

    @property
    def is_foggy(self) -> bool:
        """Whether whoever ends this round's move in the hall is poisoned."""
        return self.has_fog and self.round <= LAST_FOGGY_MOVE

    @property
    def crew_needed(self) -> int | None:
        if self.bomb not in (Bomb.LIVE, Bomb.HALF):
            return None
        return CREWS[len(self.pawns)][self.bomb is Bomb.HALF]

    def occupants(self, room: Number) -> tuple[Seat, ...]:
        """In room order: L puts the highest seat first, and S the lowest."""
        seats = [seat for seat, pawn in enumerate(self.pawns, 1) if pawn.room == room]
        return tuple(seats[::-1] if self.board[room].priority == "L" else seats)

    def turn_order(self) -> tuple[Seat, ...]:
        rooms = sorted({pawn.room for pawn in self.pawns})
        return tuple(seat for room in rooms for seat in self.occupants(room))

    def key_finder(self, room: Number) -> Seat | None:
        if room not in self.board.floor_keys:
            return None
        return next((seat for seat in self.occupants(room) if not self[seat].key), None)

    def watchable(self) -> tuple[Seat, ...]:
        return tuple(
            seat
            for seat, pawn in enumerate(self.pawns, 1)
            if pawn.level and self.board[pawn.room].function is not Function.WATCH
        )

    def merged_level(self, seat: Seat, partner: Seat) -> int | None:
        """What their cards make in this room, whether or not its deck has a card left."""
        low, high = sorted((self[seat].level, self[partner].level))
        return MERGES[self.board[self[seat].room].function].get((low, high))

    def partners(self, seat: Seat) -> tuple[Seat, ...]:
        return tuple(
            other
            for other in sorted(self.occupants(self[seat].room))
            if other != seat and (level := self.merged_level(seat, other)) and self.decks[level - 1]
        )

    def crew(self) -> tuple[Seat, ...]:
        rooms = self.board.rooms_for(Function.DEFUSE)
        return tuple(seat for seat in self.seats if self[seat].room in rooms)

    def why_no_defusal(self) -> str | None:
        if self.crew_needed is None:
            return f"bomb_{self.bomb}"
        if not all(map(self.occupants, self.board.rooms_for(Function.DEFUSE))):
            return "one_room_empty"
        return "small_crew" if len(self.crew()) < self.crew_needed else None
