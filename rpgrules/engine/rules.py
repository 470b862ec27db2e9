"""The loaded packs, as one game's rules."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from hashlib import sha256
from typing import Any, TypeVar

from rpgrules.engine.errors import Refused
from rpgrules.engine.formulas.formula import Formula
from rpgrules.engine.packs.shapes import (
    DAMAGE_RULE,
    Archetype,
    Entity,
    Header,
    Item,
    Rule,
    Shop,
    Skill,
    Slot,
    Stat,
    Template,
)
from rpgrules.engine.words import _

E = TypeVar("E", bound=Entity)


class Rules:
    """Made by `load`, and never changed. `load(*rules.sources)` makes the same rules again."""

    def __init__(
        self,
        packs: Sequence[Header],
        sources: Sequence[str],
        entities: Mapping[str, Entity],
        authors: Mapping[str, Sequence[str]],
    ) -> None:
        self.packs, self.sources = tuple(packs), tuple(sources)
        self.entities, self.authors = entities, authors
        self.stats, self.slots, self.items = self.all(Stat), self.all(Slot), self.all(Item)
        self.skills, self.archetypes = self.all(Skill), self.all(Archetype)
        self.characters, self.shops = self.all(Template), self.all(Shop)
        self.roles: dict[str, str] = {s.binds: s.id for s in self.stats.values() if s.binds}
        self.pools = [stat.id for stat in self.stats.values() if stat.is_pool]
        self._slots = {
            type: slot.id for slot in reversed(self.slots.values()) for type in slot.accepts
        }
        rule = self.all(Rule).get(DAMAGE_RULE)
        self.damage = rule.formula if rule else Formula("raw - armour")

    def all(self, kind: type[E]) -> dict[str, E]:
        """By id, in the order of first definition."""
        return {id: entity for id, entity in self.entities.items() if isinstance(entity, kind)}

    def get(self, kind: type[E], id: Any) -> E:
        entity = self.entities.get(id) if isinstance(id, str) else None
        if not isinstance(entity, kind):
            raise Refused("unknown_id", _("These rules have no such “%(id)s”.", id=id))
        return entity

    def slot_for(self, item: Item) -> str | None:
        return self._slots.get(item.type or "")

    def is_usable(self, item: Item) -> bool:
        return bool(item.use) and self.slot_for(item) is None

    @cached_property
    def fingerprint(self) -> str:
        """Differs if any pack, or their order, differs."""
        return sha256("\0".join(self.sources).encode()).hexdigest()

    @cached_property
    def stat_inputs(self) -> dict[str, dict[str, None]]:
        """By stat: the stats that any formula, growth or modifier of it reads."""
        inputs: dict[str, dict[str, None]] = {id: {} for id in self.stats}
        for _entity, _key, stat, formula in self.sheet_formulas():
            read = (use.name for use in formula.names if use.name != "level")
            inputs.setdefault(stat, {}).update(dict.fromkeys(read))
        return inputs

    def sheet_formulas(self) -> Iterator[tuple[str, str, str, Formula]]:
        """Each formula that feeds a stat: its entity and key, that stat, and the formula."""
        for stat in self.stats.values():
            if base := stat.formula or stat.default:
                yield stat.id, "Formula" if stat.formula else "Default", stat.id, base
        for archetype in self.archetypes.values():
            for id, growth in archetype.growth.items():
                yield archetype.id, f"Growth.{id}", id, growth
        bearers: list[Archetype | Item] = [*self.archetypes.values(), *self.items.values()]
        for bearer in bearers:
            for number, modifier in enumerate(bearer.modifiers, 1):
                for key, amount in (("Flat", modifier.flat), ("Percent", modifier.percent)):
                    if amount:
                        yield bearer.id, f"Modifiers[{number}].{key}", modifier.stat, amount
