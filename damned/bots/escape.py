"""The last move: who makes for which room. Small tables can cover two."""

from functools import lru_cache
from itertools import combinations

from msgspec import Struct

from damned.bots.beliefs import Belief
from damned.rules import record
from damned.rules.board import Number
from damned.rules.ending import may_be_left_behind
from damned.rules.manor import Manor
from damned.rules.moves import route
from damned.rules.state import Phase
from damned.rules.talk import Topic, Why
from damned.rules.views import View
from lobby.kit.rules import Seat

ROOMS_WEIGHED = 4
A_TIE, A_KEPT_WORD = 1e-4, 5e-4
WORTH_SPLITTING = 0.02


class Escape(Struct, frozen=True):
    chance: float
    room: Number
    other_room: Number | None = None
    others: frozenset[Seat] = frozenset()  # who go there instead

    def room_for(self, seat: Seat) -> Number:
        return self.other_room if self.other_room and seat in self.others else self.room


def proposals(view: View) -> list[Number]:
    """The rooms that this round's speakers want the table to make for."""
    said = record.on(record.since(view.claims, view.manor.round), Topic.SAFE)
    return [int(claim.subject or 0) for claim in said if claim.why is not Why.SPLIT]


def best(view: View, belief: Belief, people: frozenset[Seat]) -> Escape:
    """A tie goes to what players have said, then to the room that more can reach."""
    manor = view.manor
    to_move = (*view.deciders, *view.queue) if view.phase is Phase.MOVE else manor.turn_order()
    today = record.on(record.since(view.claims, manor.round), Topic.SAFE)
    said = {claim.seat: int(claim.subject or 0) for claim in today if claim.seat in to_move}
    return _best(manor, belief, to_move, people, tuple(said.items()), tuple(proposals(view)[-1:]))


@lru_cache(maxsize=256)
def _best(
    manor: Manor,
    belief: Belief,
    to_move: tuple[Seat, ...],
    people: frozenset[Seat],
    said: tuple[tuple[Seat, Number], ...],
    proposed: tuple[Number, ...],
) -> Escape:
    players, everyone = len(manor.pawns), frozenset(to_move)
    needed = players - may_be_left_behind(players)
    rooms = belief.likeliest[:ROOMS_WEIGHED]
    rooms += [room for room in proposed if room not in rooms]
    doors = {room: _Door(manor, room, to_move) for room in rooms}

    def chance(room: Number, party: frozenset[Seat]) -> float:
        """With a traitor, one victim fewer is needed, but the traitor does not count."""
        there, odds = doors[room].arrivals(party), belief.rooms[room]
        if len(there) == needed - 1:
            odds = sum(belief.joint[seat][room] for seat in manor.seats if seat not in there)
        return odds * (len(there) >= needed - 1) + A_TIE * len(there) * belief.rooms[room]

    def worth(escape: Escape) -> float:
        return escape.chance + A_KEPT_WORD * sum(escape.room_for(s) == room for s, room in said)

    found = [
        Escape(chance(room, everyone) + A_TIE * 1e-3 * (room in proposed), room) for room in rooms
    ]
    if 2 * needed - 1 <= players:
        bots = [seat for seat in to_move if seat not in people]
        parties = [frozenset(p) for size in range(needed) for p in combinations(bots, size)]
        top = max(escape.chance for escape in found) - A_KEPT_WORD * players
        likely = [room for room in rooms if belief.rooms[room] > WORTH_SPLITTING]
        for main in [escape.room for escape in found if escape.chance >= top]:
            others = [room for room in likely if room != main]
            for party in parties if others else ():
                rest = chance(main, everyone - party) - WORTH_SPLITTING
                found += [Escape(rest + chance(room, party), main, room, party) for room in others]
    return max(found, key=worth)


class _Door:
    """Who could end in one room. A shut one admits nobody before its first key holder."""

    def __init__(self, manor: Manor, room: Number, to_move: tuple[Seat, ...]) -> None:
        pawns = dict(enumerate(manor.pawns, 1))
        self.is_open = room not in manor.board.locked
        self.cured = {seat for seat, pawn in pawns.items() if pawn.cured}
        self.inside = {seat for seat, pawn in pawns.items() if pawn.room == room}
        self.have_moved = self.inside.difference(to_move)
        self.near = [(s, pawns[s].key) for s in to_move if route(manor.board, pawns[s].room, room)]

    def arrivals(self, party: frozenset[Seat]) -> set[Seat]:
        """The cured who would end there, if this party made for it."""
        there, is_open = self.have_moved | (self.inside & party), self.is_open
        for seat, has_key in self.near:
            if seat in party and (is_open or has_key):
                is_open = True
                there.add(seat)
        return there & self.cured
