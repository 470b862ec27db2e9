"""The rules that this hall plays by: the classic pack, then the packs that an admin enabled."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from threading import Lock

from rpgrules.engine import CLASSIC, PackError, Problem, Rules, load
from rpgrules.engine.packs.shapes import Kinds
from rpgrules.models import Pack

logger = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Base:
    """What the hall's packs are laid over. A game with packs of its own makes one, once."""

    sources: tuple[str, ...] = (CLASSIC,)
    kinds: Kinds = field(default_factory=dict)


@dataclass(frozen=True)
class Shelf:
    rules: Rules
    packs: list[Pack]  # those in the rules
    left_out: dict[str, list[Problem]]  # by pack id


RULEBOOK = Base()
_loaded: dict[Base, tuple[list[str], Shelf]] = {}
_loading = Lock()


def current(base: Base = RULEBOOK) -> Shelf:
    """Asks the database each time, so that every process sees a change at once."""
    digests = list(Pack.objects.enabled().values_list("digest", flat=True))
    with _loading:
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
