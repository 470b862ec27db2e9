"""Lays each pack over the ones before it."""

from typing import Any

from rpgrules.engine import limits
from rpgrules.engine.errors import Place, Problems
from rpgrules.engine.packs.ids import IdRegistry, is_well_formed
from rpgrules.engine.packs.order import BATTLE_FORMULAS, Pack
from rpgrules.engine.packs.patches import Patcher
from rpgrules.engine.packs.reader import Reader, describe
from rpgrules.engine.packs.shapes import Entity, Kinds, Patch
from rpgrules.engine.words import _, nearest, tidy

MOST_IN_A_GAME = {"Stats": limits.GAME_STATS, "Slots": limits.GAME_SLOTS}


class Merger:
    def __init__(self, kinds: Kinds, problems: Problems) -> None:
        self.kinds, self.problems = kinds, problems
        self.entities: dict[str, Entity] = {}
        self.authors: dict[str, list[str]] = {}  # by id: who defined it last, then who patched it
        self._register = IdRegistry(problems)

    def add(self, pack: Pack) -> None:
        # All ids come first, so that an entity may refer to one further down.
        entries = [
            (kind, entry, *self._claim(pack, kind, number, entry))
            for kind in self.kinds
            for number, entry in enumerate(pack.lists.get(kind, ()), 1)
        ]
        self._check_counts(pack)
        near, far = self._register.seen_from(pack.reach)
        reader = Reader(self.problems, near, far, BATTLE_FORMULAS in pack.reach)
        for kind, entry, place, id in entries:
            shape = describe(self.kinds[kind])
            entity = reader.whole(entry | {"Id": id} if id else entry, shape, place)
            if id and entity:
                self.entities[id], self.authors[id] = entity, [pack.id]
        for number, entry in enumerate(pack.lists.get("Patches", ()), 1):
            self._patch(entry, reader, Place(pack.id, key="Patches").at(number))

    def _claim(self, pack: Pack, kind: str, number: int, entry: Any) -> tuple[Place, str | None]:
        id = entry.get("Id") if isinstance(entry, dict) else None
        if not (isinstance(id, str) and (id := tidy(id)) and len(id) <= limits.TEXT_LENGTH):
            return Place(pack.id, key=kind).at(number), None  # reading it will say what is wrong
        place = Place(pack.id, id)
        granted = is_well_formed(id, kind, place.at("Id"), self.problems) and self._register.claim(
            id, kind, pack.reach, place.at("Id")
        )
        return place, id if granted else None

    def _check_counts(self, pack: Pack) -> None:
        for kind, most in MOST_IN_A_GAME.items():
            if self._register.counts[kind] > most:
                message = _("A game can have %(count)s %(kind)s at most.", count=most, kind=kind)
                self.problems.past_limit(Place(pack.id, key=kind), message)
                self.problems.raise_any()

    def _patch(self, entry: Any, reader: Reader, place: Place) -> None:
        if not (patch := reader.whole(entry, describe(Patch), place)):
            return
        target = tidy(patch.target)
        if not any(target in ids for ids in reader.ids.values()):
            message = _("There is no “%(id)s” in reach to patch.", id=target)
            known = (id for ids in reader.ids.values() for id in ids)
            fix = reader.missing_dependency(target) or nearest(target, known)
            self.problems.add("unknown", Place(place.pack, target, place.key), message, fix)
        elif entity := self.entities.get(target):
            place = Place(place.pack, target, place.key)
            self.entities[target] = Patcher(reader).apply(entity, patch, place)
            if self.authors[target][-1] != place.pack:
                self.authors[target].append(place.pack)
