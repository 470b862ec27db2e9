"""The people of a story, and the log's sentences about them as plain text."""

from html import unescape

from django.utils.html import escape
from django.utils.safestring import SafeString

from lobby.display.plain_text import label, listed
from lobby.display.tags import name
from lobby.games import Face
from lobby.kit.rules import Seat
from werewolf.display import roles, wording
from werewolf.display.log import LogLine
from werewolf.recap.content import Note, Person
from werewolf.rules.card import CARDS, Role
from werewolf.rules.cards import ACTIONS
from werewolf.rules.events import Event


class _PlainLogLine(LogLine, frozen=True):
    def who(self, seat: Seat) -> SafeString:
        return escape(label(seat, self.faces[seat - 1]))

    def all(self, seats: tuple[Seat, ...]) -> SafeString:
        labels = (label(seat, self.faces[seat - 1]) for seat in seats)
        return escape(listed(labels))


class People:
    def __init__(self, faces: tuple[Face, ...], cards: tuple[Role, ...] = ()) -> None:
        self._faces, self._cards = faces, cards

    def __getitem__(self, seat: Seat) -> Person:
        face = self._faces[seat - 1]
        public = seat, name(face), label(seat, face), face.avatar
        if not self._cards:
            return Person(*public)
        card = self._cards[seat - 1]
        camp = CARDS[card].camp
        return Person(*public, card, str(roles.NAMES[card]), camp, str(wording.CAMPS[camp]))

    def holder(self, do: str) -> Person:
        """The player whose card has this command."""
        return self[1 + [ACTIONS[do] in CARDS[card].actions for card in self._cards].index(True)]

    def tell(self, event: Event) -> tuple[Note, ...]:
        sentences = _PlainLogLine(event, self._faces).sentences
        return tuple(Note(icon, unescape(text)) for icon, text in sentences)
