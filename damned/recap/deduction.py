"""What the victims could have known, had they pooled every card that they saw."""

from collections.abc import Container, Mapping, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from damned.display.board import Tile
from damned.display.wording import room_list, room_title
from damned.recap.content import Deduction
from damned.recap.timeline import Moment
from damned.rules.board import Floorplan, Number
from damned.rules.events import Saw
from lobby.kit.rules import Seat


class Knowledge:
    def __init__(
        self, moments: Sequence[Moment], traitors: Container[Seat], board: Floorplan, safe: Number
    ) -> None:
        self._board, self._safe = board, safe
        self._ruled_out = _first_sights(moments, traitors)
        self._open = [room for room in board.numbers if room not in self._ruled_out]
        self.pinned = [*self._ruled_out.values()][-1] if self._open == [safe] else None

    def caption(self) -> str:
        if self.pinned:
            text = _("Pooled, their cards pinned the safe room down in round %(round)d.")
            return text % {"round": self.pinned.manor.round}
        text = _("Even pooled, their cards left %(count)d rooms possible: %(rooms)s.")
        return text % {"count": len(self._open), "rooms": room_list(self._open)}

    def deductions(self) -> tuple[Deduction, ...]:
        return tuple(map(self._deduction, self._board.numbers))

    def _deduction(self, room: Number) -> Deduction:
        tile, names = Tile(room, self._board[room]), {"room": room_title(room)}
        if room == self._safe:
            label = _("%(room)s: the safe room") % names
            return Deduction(tile, "safe", pgettext("deduction", "Safe"), label)
        if room in self._open:
            label = _("%(room)s: never ruled out") % names
            return Deduction(tile, "open", "?", label)
        facts = {**names, "round": self._ruled_out[room].manor.round}
        label = _("%(room)s: ruled out in round %(round)d") % facts
        return Deduction(tile, "out", pgettext("short for round", "Rd %(round)d") % facts, label)


def _first_sights(moments: Sequence[Moment], traitors: Container[Seat]) -> Mapping[Number, Moment]:
    """When a victim first saw each room ruled out, in that order."""
    first: dict[Number, Moment] = {}
    for moment in moments:
        if isinstance(moment.event, Saw) and moment.event.seat not in traitors:
            for room in moment.event.rules_out:
                first.setdefault(room, moment)
    return first
