"""Checks ids, and tracks which pack owns each and which may override it."""

import re
from collections import Counter, defaultdict
from collections.abc import Container
from typing import NamedTuple

from rpgrules.engine.errors import Place, Problems
from rpgrules.engine.formulas.formula import RESERVED_NAMES
from rpgrules.engine.limits import TEXT_LENGTH
from rpgrules.engine.packs.shapes import DAMAGE_RULE
from rpgrules.engine.words import _

STAT_ID = r"[a-z][a-z0-9_]*"
ANY_ID = r"[\w-]+([/.:][\w-]+)*"  # safe as a part of an address


def is_well_formed(id: str, kind: str, place: Place, problems: Problems) -> bool:
    if kind == "Stats" and id in RESERVED_NAMES:
        fix = _("Formulas use that word already. Choose another id.")
    elif kind == "Stats" and not re.fullmatch(STAT_ID, id):
        fix = _("A stat’s id has only a–z, 0–9 and _, and begins with a letter.")
    elif kind == "Rules" and id != DAMAGE_RULE:
        fix = _("Choose from: %(choices)s.", choices=DAMAGE_RULE)
    elif not re.fullmatch(ANY_ID, id) or len(id) > TEXT_LENGTH:
        fix = _("Use letters, digits, _ and -, with a / between the parts.")
    else:
        return True
    problems.add("shape", place, _("“%(id)s” cannot be an id here.", id=id), fix)
    return False


class Claim(NamedTuple):
    id: str
    kind: str
    pack: str  # the first to use the id
    latest: str  # the last


class IdRegistry:
    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.counts: Counter[str] = Counter()
        self._claims: dict[str, Claim] = {}  # by folded id: a slip of case must not make a twin

    def claim(self, id: str, kind: str, reach: Container[str], place: Place) -> bool:
        held = self._claims.get(id.casefold())
        fix = _("Choose another id.")
        if held is None:
            self._claims[id.casefold()] = Claim(id, kind, place.pack, place.pack)
            self.counts[kind] += 1
            return True
        if held.id != id:
            message = _("This id differs from “%(id)s” only in letter case.", id=held.id)
            fix = _("Spell it the same way to replace that entity, or choose another id.")
        elif held.latest == place.pack:
            message = _("This id is used twice in the pack.")
        elif held.kind != kind:
            message = _("One of the %(kind)s has this id already.", kind=held.kind)
        elif held.pack not in reach:
            message = _("This id belongs to “%(pack)s”, which is no dependency.", pack=held.pack)
            fix = _("Add that pack to Depends to replace the entity, or choose another id.")
        else:
            self._claims[id.casefold()] = held._replace(latest=place.pack)
            return True
        self.problems.add("duplicate", place, message, fix)
        return False

    def seen_from(self, reach: Container[str]) -> tuple[dict[str, dict[str, None]], dict[str, str]]:
        """The ids in reach, by kind and in order; and the pack of each other id."""
        near: dict[str, dict[str, None]] = defaultdict(dict)
        far = {}
        for claim in self._claims.values():
            if claim.pack in reach:
                near[claim.kind][claim.id] = None
            else:
                far[claim.id] = claim.pack
        return dict(near), far
