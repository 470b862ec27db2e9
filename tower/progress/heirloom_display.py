"""Heirlooms, worked out for showing."""

from dataclasses import dataclass

from tower import editions, rules
from tower.display.names import Names
from tower.progress import heirlooms
from tower.progress.models import Heirloom
from tower.rules import state
from tower.rules.results import earnings
from tower.rules.viewing.view_types import Card


@dataclass(frozen=True)
class HeirloomView:
    piece: state.Heirloom
    names: Names
    wearers: list[str]  # the classes that can bring it: none, if its pack is gone
    card: Card | None

    @property
    def is_for_all(self) -> bool:
        return len(self.wearers) == len(self.names.book.rules.archetypes)


def view_of(book: rules.Book, piece: state.Heirloom, edition_id: str) -> HeirloomView:
    wearers = [id for id in book.rules.archetypes if earnings.fits(book, piece, id)]
    if not wearers:
        return HeirloomView(piece, Names(editions.book_of(edition_id)), [], None)
    trial = rules.start(book, rules.Options(wearers[0], heirloom=piece), 0, 0).run
    cards = (holding.card for holding in rules.inventory(book, trial).items)
    card = next((card for card in cards if card.gear.uid == piece.gear.uid), None)
    return HeirloomView(piece, Names(book), wearers, card)


def of(book: rules.Book, user_id: int | None) -> list[tuple[Heirloom, HeirloomView]]:
    return [(it, view_of(book, it.piece, it.edition_id)) for it in heirlooms.stored(user_id)]
