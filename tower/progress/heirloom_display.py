"""Heirlooms, worked out for showing."""

from dataclasses import dataclass

from tower import books, rules
from tower.display.names import Names
from tower.progress import heirlooms
from tower.progress.models import Heirloom
from tower.rules import state
from tower.rules.results import legacy
from tower.rules.viewing.view_types import Card


@dataclass(frozen=True)
class Exhibit:
    piece: state.Heirloom
    names: Names
    wearers: list[str]  # the classes that can bring it: none, if its pack is gone
    card: Card | None

    @property
    def is_for_all(self) -> bool:
        return len(self.wearers) == len(self.names.book.rules.archetypes)


def exhibit(book: rules.Book, piece: state.Heirloom, edition_id: str) -> Exhibit:
    wearers = [id for id in book.rules.archetypes if legacy.fits(book, piece, id)]
    if not wearers:
        return Exhibit(piece, Names(books.book_of(edition_id)), [], None)
    trial = rules.start(book, rules.Options(wearers[0], heirloom=piece), 0, 0).run
    cards = (holding.card for holding in rules.inventory(book, trial).items)
    card = next((card for card in cards if card.gear.uid == piece.gear.uid), None)
    return Exhibit(piece, Names(book), wearers, card)


def of(book: rules.Book, user_id: int | None) -> list[tuple[Heirloom, Exhibit]]:
    return [(it, exhibit(book, it.piece, it.edition_id)) for it in heirlooms.stored(user_id)]
