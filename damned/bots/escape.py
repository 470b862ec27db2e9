"""The last move: who makes for which room. Small tables can cover two."""

from itertools import combinations

from msgspec import Struct

from damned.bots.beliefs import NOBODY, Belief
from damned.rules.board import Number
from damned.rules.ending import may_be_left_behind
from damned.rules.moves import route
from damned.rules.state import Phase
from damned.rules.talk import Topic
from damned.rules.views import View
from lobby.kit.rules import Seat

ROOMS_WEIGHED = 4
A_TIE = 1e-4
WORTH_SPLITTING = 0.02


class Escape(Struct, frozen=True):
    chance: float
    room: Number
    other_room: Number | None = None
    others: frozenset[Seat] = frozenset()  # who go there instead

    def room_for(self, seat: Seat) -> Number:
        return self.other_room if self.other_room and seat in self.others else self.room


def best(view: View, belief: Belief, people: frozenset[Seat]) -> Escape:
    """A tie goes to the room that more can reach, then to the one that was proposed first."""
    manor, players = view.manor, len(view.manor.pawns)
    needed = players - may_be_left_behind(players)
    to_move = (*view.deciders, *view.queue) if view.phase is Phase.MOVE else manor.turn_order()
    rooms = sorted(belief.rooms, key=lambda room: -belief.rooms[room])[:ROOMS_WEIGHED]
    proposed = [c.subject for c in view.claims if c.topic is Topic.SAFE and c.round == manor.round]

    def chance(room: Number, party: set[Seat]) -> float:
        """With a traitor, one victim fewer is needed, but the traitor does not count."""
        there = _arrivals(view, room, to_move, party)
        return A_TIE * len(there) * belief.rooms[room] + sum(
            row[room]
            for suspect, row in belief.joint.items()
            if len(there - {suspect}) >= needed - (suspect != NOBODY)
        )

    everyone = set(to_move)
    found = [
        Escape(chance(room, everyone) + A_TIE * 1e-3 * (room in proposed[:1]), room)
        for room in rooms
    ]
    if 2 * needed - 1 <= players:
        bots = [seat for seat in to_move if seat not in people]
        main = max(found, key=lambda escape: escape.chance).room
        for other in rooms:
            for size in range(needed) if other != main else ():
                for party in map(set, combinations(bots, size)):
                    both = chance(main, everyone - party) + chance(other, party)
                    found.append(Escape(both - WORTH_SPLITTING, main, other, frozenset(party)))
    return max(found, key=lambda escape: escape.chance)


def _arrivals(view: View, room: Number, to_move: tuple[Seat, ...], party: set[Seat]) -> set[Seat]:
    """The cured who would end there. A shut room admits nobody before its first key holder."""
    manor = view.manor
    there = {s for s in manor.seats if manor[s].room == room and (s in party or s not in to_move)}
    is_open = room not in manor.board.locked
    for seat in to_move:
        pawn = manor[seat]
        if seat in party and (is_open or pawn.key) and route(manor.board, pawn.room, room):
            is_open = True
            there.add(seat)
    return {seat for seat in there if manor[seat].cured}
