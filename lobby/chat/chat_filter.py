"""Removes from a reader's chat what a moderator hid, and what people they blocked wrote."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct, structs

from lobby.chat.stream import Entry, mark
from lobby.games import Game
from lobby.kit.rules import Seat, Told
from lobby.models import Match, Player


class ChatFilter(Struct, frozen=True):
    hidden: frozenset[str] = frozenset()  # marks of words in events; a chat line has its own flag
    users: frozenset[int] = frozenset()
    seats: frozenset[Seat] = frozenset()  # of those users

    @classmethod
    def of(
        cls, match: Match | None, players: Iterable[Player], blocked: frozenset[int]
    ) -> "ChatFilter":
        seats = frozenset(p.seat for p in players if p.user_id in blocked) if blocked else None
        return cls(frozenset(match.hidden_words if match else ()), blocked, seats or frozenset())

    def entry(self, entry: Entry, game: Game) -> Entry | None:
        if not isinstance(entry, Told):
            return None if entry.user in self.users and not entry.notice else entry
        event = self.without_hidden_words(entry.event, game)
        return entry if event is entry.event else structs.replace(entry, event=event)

    def without_hidden_words(self, event_or_view: Any, game: Game) -> Any:
        words = (self.hidden or self.seats) and game.words.shown_by(event_or_view)
        if words and (words[0] in self.seats or mark(*words) in self.hidden):
            return game.words.without(event_or_view)
        return event_or_view


NO_FILTER = ChatFilter()
