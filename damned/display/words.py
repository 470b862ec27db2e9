"""The note on a key offer, which is the only text that a player types into the game."""

from typing import TypeVar

from msgspec import structs

from damned.rules import events
from damned.rules.views import View
from lobby.games import Words
from lobby.kit.rules import Seat

Bearer = TypeVar("Bearer", events.Offered, View)


def _shown_by(shown: events.Event | View) -> tuple[Seat, str] | None:
    if isinstance(shown, events.Offered | View) and shown.offer and shown.offer.note:
        return shown.offer.seat, shown.offer.note
    return None


def _without(shown: Bearer) -> Bearer:
    return structs.replace(shown, offer=shown.offer and structs.replace(shown.offer, note=""))


WORDS = Words(in_command=lambda command: command.note, shown_by=_shown_by, without=_without)
