"""The people of a story, and the log's sentences about them as plain text."""

from html import unescape

from django.utils.html import escape
from django.utils.safestring import SafeString

from lobby.games import Face
from lobby.kit.rules import Seat
from lobby.plain import label, listed
from lobby.tags import name
from werewolf.display import roles, wording
from werewolf.display.log import Telling
from werewolf.recap.content import Note, Person
from werewolf.rules.cards import Role, camp_of
from werewolf.rules.events import Event


class _PlainTelling(Telling, frozen=True):
    def who(self, seat: Seat) -> SafeString:
        return escape(label(seat, self.faces[seat - 1]))

    def all(self, seats: tuple[Seat, ...]) -> SafeString:
        labels = (label(seat, self.faces[seat - 1]) for seat in seats)
        return escape(listed(labels))


class Cast:
    def __init__(self, faces: tuple[Face, ...], cards: tuple[Role, ...] = ()) -> None:
        self._faces, self._cards = faces, cards

    def __getitem__(self, seat: Seat) -> Person:
        face = self._faces[seat - 1]
        public = seat, name(face), label(seat, face), face.avatar
        if not self._cards:
            return Person(*public)
        card = self._cards[seat - 1]
        camp = camp_of(card)
        return Person(*public, card, str(roles.NAMES[card]), camp, str(wording.CAMPS[camp]))

    def holder(self, card: Role) -> Person:
        return self[self._cards.index(card) + 1]

    def tell(self, event: Event) -> tuple[Note, ...]:
        sentences = _PlainTelling(event, self._faces).sentences
        return tuple(Note(icon, unescape(text)) for icon, text in sentences)
