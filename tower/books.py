"""The rules of a run: the Tower's own packs as they are now, and the site's as they were."""

from functools import lru_cache
from hashlib import sha256

from rpgrules import shelf
from rpgrules.models import Pack
from tower import rules
from tower.models import Edition

BASE = shelf.Base(rules.SOURCES, rules.KINDS)


def current_book() -> rules.Book:
    return rules.open_book(shelf.current(BASE).rules.sources)


def current_edition() -> Edition:
    packs = shelf.current(BASE).packs
    digest = sha256(" ".join(pack.digest for pack in packs).encode()).hexdigest()
    copies = [(pack.pack_id, pack.source) for pack in packs]
    return Edition.objects.get_or_create(digest=digest, defaults={"packs": copies})[0]


@lru_cache(maxsize=8)
def book_of(digest: str) -> rules.Book:
    packs = [Pack(pack_id=id, source=text) for id, text in Edition.objects.get(pk=digest).packs]
    return rules.open_book(shelf.shelve(packs, BASE).rules.sources)
