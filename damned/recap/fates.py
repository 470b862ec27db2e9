"""Who escaped, and why each of the others did not."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from msgspec import structs

from damned.display.wording import room_name
from damned.recap.content import Fate, Point, Tone
from damned.recap.people import People, say
from damned.recap.timeline import Moment
from damned.rules.board import Number
from damned.rules.cards import Role
from damned.rules.events import Ended, Fogged, Moved
from damned.rules.manor import Manor
from damned.rules.moves import route
from lobby.kit.rules import Seat


class Way(NamedTuple):
    """One way for a victim's game to end."""

    title: Any
    art: str
    text: Any
    tone: Tone = "bad"


WAYS = {
    "escaped": Way(
        gettext_lazy("Escaped"),
        "safe",
        gettext_lazy("%(who)s stood cured in %(room)s, and got out."),
        "good",
    ),
    "never_cured": Way(
        gettext_lazy("Still poisoned"),
        "pawn-poisoned",
        gettext_lazy("%(who)s reached the safe room, but never got a cure."),
    ),
    "fogged": Way(
        gettext_lazy("Poisoned by the fog"),
        "pawn-poisoned",
        gettext_lazy("%(who)s reached the safe room, but found no second cure after the fog."),
    ),
    "locked_in": Way(
        gettext_lazy("Locked in"),
        "lock-shut",
        gettext_lazy("%(who)s could not leave %(room)s, which was locked."),
    ),
    "locked_out": Way(
        gettext_lazy("Locked out"),
        "lock-shut",
        gettext_lazy("%(who)s had no key to the safe room, and ended in %(room)s."),
    ),
    "barred": Way(
        gettext_lazy("Cut off"),
        "lock-shut",
        gettext_lazy("%(who)s ended in %(room)s: a locked room barred the way to the safe one."),
    ),
    "timed_out": Way(
        gettext_lazy("Out of time"),
        "mark-suspect",
        gettext_lazy("%(who)s let the last move run out, and chance chose %(room)s."),
    ),
    "walked_out": Way(
        gettext_lazy("Walked away"),
        "mark-dangerous",
        gettext_lazy("%(who)s stood in the safe room, and left it for %(room)s on the last move."),
    ),
    "wrong_room": Way(
        gettext_lazy("Wrong room"),
        "mark-dangerous",
        gettext_lazy("%(who)s chose %(room)s, with the safe room in reach."),
    ),
    "too_far": Way(
        gettext_lazy("Too far away"),
        "mark-dangerous",
        gettext_lazy(
            "%(who)s began the last move too far from the safe room, and ended in %(room)s."
        ),
    ),
}


class Fates:
    def __init__(self, moments: Sequence[Moment], cast: People, end: Ended, last: Manor) -> None:
        self._cast, self._end, self._last = cast, end, last
        last_moves = {
            b.event.seat: (b.event, b.manor) for b in moments if isinstance(b.event, Moved)
        }
        fogged = {seat for b in moments if isinstance(b.event, Fogged) for seat in b.event.seats}
        self._ways: dict[Seat, str] = {}
        for seat in last.seats:
            if seat in end.escaped:
                self._ways[seat] = "escaped"
            elif end.roles[seat - 1] is Role.TRAITOR:
                continue
            elif last[seat].room == end.safe:
                self._ways[seat] = "fogged" if seat in fogged else "never_cured"
            else:
                self._ways[seat] = _why_elsewhere(*last_moves[seat], end.safe)

    def __getitem__(self, seat: Seat) -> Fate:
        (person,), won = self._cast(seat), seat in self._end.winners
        if seat not in self._ways:
            place = _("In %(room)s") % {"room": room_name(self._last[seat].room)}
            return Fate(person, place, "plain", won)
        way = WAYS[self._ways[seat]]
        return Fate(person, str(way.title), way.tone, won)

    def points(self) -> Iterator[Point]:
        """Those who ended in one room for one reason are told together."""
        groups: dict[tuple[str, Number], list[Seat]] = defaultdict(list)
        for seat in sorted(self._ways, key=lambda seat: list(WAYS).index(self._ways[seat])):
            groups[self._ways[seat], self._last[seat].room].append(seat)
        for (kind, room), seats in groups.items():
            way, people = WAYS[kind], self._cast(*seats)
            told = say(str(way.text), who=people, room=room_name(room))
            yield Point(str(way.title), way.art, way.tone, told, people)
        elsewhere = (seat for seat in self._ways if self._last[seat].room != self._end.safe)
        if people := self._cast(*(seat for seat in elsewhere if not self._last[seat].cured)):
            told = say(_("%(who)s would have needed a cure as well."), who=people)
            yield Point(_("Poisoned, too"), "pawn-poisoned", "bad", told, people)


def _why_elsewhere(move: Moved, before: Manor, safe: Number) -> str:
    board, start = before.board, move.route[0]
    if start != safe and start in board.locked:
        return "locked_in"
    if route(structs.replace(board, locked=()), start, safe) is None:
        return "too_far"
    if route(board, start, safe) is None:
        return "barred"
    if safe in board.locked and not before[move.seat].key:
        return "locked_out"
    return "timed_out" if move.timed_out else "walked_out" if start == safe else "wrong_room"
