"""Opens a run's rules: the Tower's packs as they are now, and the site's as they were.

Loading packs can take seconds, so a book is opened before any lock is taken.
"""

from functools import lru_cache
from hashlib import sha256

from django.utils.translation import gettext_lazy

from rpgrules import shelf
from rpgrules.engine import Rules
from rpgrules.models import Pack
from tower import rules
from tower.models import Edition
from tower.rules.packs import pack_checks

BASE = shelf.Base(rules.SOURCES, rules.KINDS, gettext_lazy("The Tower"), pack_checks.check)


def current_book() -> rules.Book:
    return _book(shelf.current(BASE).rules)


def current_edition() -> Edition:
    packs = shelf.current(BASE).packs
    copies = [(pack.pack_id, pack.source) for pack in packs]
    return Edition.objects.get_or_create(digest=_digest(packs), defaults={"packs": copies})[0]


@lru_cache(maxsize=32)
def book_of(digest: str) -> rules.Book:
    if digest == _digest((now := shelf.current(BASE)).packs):
        return _book(now.rules)
    packs = [Pack(pack_id=id, source=text) for id, text in Edition.objects.get(pk=digest).packs]
    return rules.Book(shelf.shelve(packs, BASE).rules)


@lru_cache(maxsize=2)
def _book(loaded: Rules) -> rules.Book:
    return rules.Book(loaded)


def _digest(packs: list[Pack]) -> str:
    return sha256(" ".join(pack.digest for pack in packs).encode()).hexdigest()
