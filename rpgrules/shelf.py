"""The rules that this hall plays by: the classic pack, then the packs that an admin enabled."""

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from threading import Lock
from typing import TYPE_CHECKING

from rpgrules.engine import CLASSIC, PackError, Problem, Rules, load
from rpgrules.engine.packs.shapes import Kinds
from rpgrules.models import Pack

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

logger = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Base:
    """What the hall's packs are laid over. A game with packs of its own makes one, once."""

    sources: tuple[str, ...] = (CLASSIC,)
    kinds: Kinds = field(default_factory=dict)
    title: "StrOrPromise" = ""
    check: Callable[[Rules], Iterable[Problem]] = lambda rules: ()  # of what only the game reads
    loading: Lock = field(default_factory=Lock, init=False)


@dataclass(frozen=True)
class Shelf:
    rules: Rules
    packs: list[Pack]  # those in the rules
    left_out: dict[str, list[Problem]]  # by pack id


RULEBOOK = Base()
GAMES: list[Base] = []
_loaded: dict[Base, tuple[list[str], Shelf]] = {}


def register(game: Base) -> None:
    """From now on, a pack is checked against this game too before it is accepted."""
    GAMES.append(game)


def enabled_digests() -> list[str]:
    return list(Pack.objects.enabled().values_list("digest", flat=True))


def current(base: Base = RULEBOOK, *, wait: bool = False) -> Shelf:
    """Asks the database each time, so that every process sees a change at once.

    While another thread loads that change, it gives the rules from before, unless told to wait.
    """
    digests = enabled_digests()
    known = _loaded.get(base)
    if known and (known[0] == digests or (base.loading.locked() and not wait)):
        return known[1]
    with base.loading:
        if base not in _loaded or _loaded[base][0] != digests:
            packs = list(Pack.objects.enabled())
            _loaded[base] = [pack.digest for pack in packs], shelve(packs, base)
            for id, problems in _loaded[base][1].left_out.items():
                logger.warning("The rule pack %s is left out. %s", id, problems[0].say())
        return _loaded[base][1]


def shelve(packs: Sequence[Pack], base: Base = RULEBOOK) -> Shelf:
    """Leaves out any pack that no longer loads, as may happen when the base is upgraded."""
    kept = list(packs)
    left_out: dict[str, list[Problem]] = {}
    while True:
        try:
            sources = (*base.sources, *(pack.source for pack in kept))
            return Shelf(load(*sources, kinds=base.kinds), kept, left_out)
        except PackError as error:
            if not kept:
                raise
            # A file that cannot be read at all has no id yet, and is named by its number.
            names = [(pack.pack_id, f"#{n}") for n, pack in enumerate(kept, len(base.sources) + 1)]
            faults = [[p for p in error.problems if p.place.pack in name] for name in names]
            first = next((n for n, found in enumerate(faults) if found), -1)
            left_out[kept.pop(first).pack_id] = faults[first] or list(error.problems)
