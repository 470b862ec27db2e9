"""Every stat of a character, and where each part of it comes from."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from graphlib import TopologicalSorter
from typing import Literal, NamedTuple

from rpgrules.engine.formulas.arithmetic import clamp
from rpgrules.engine.formulas.formula import ROLES, Formula, compiled
from rpgrules.engine.packs.shapes import Archetype, Item, Modifier, Stat
from rpgrules.engine.packs.values import PERCENT
from rpgrules.engine.rules import Rules
from rpgrules.engine.state import Boost, Character, Gain

Origin = Literal["own", "growth", "formula", "default"]


class Part(NamedTuple):
    source: str  # the id of an archetype or an item, or whatever a game calls its boost
    amount: int
    formula: Formula | None = None


@dataclass(frozen=True)
class Line:
    stat: Stat
    origin: Origin
    start: Part  # the base before any gain
    gains: tuple[Part, ...]
    flats: tuple[Part, ...]
    percents: tuple[Part, ...]
    base: int
    value: int

    @property
    def bonus(self) -> int:
        return self.value - self.base

    def text(self, current: Mapping[str, int]) -> str:
        if self.stat.is_pool:
            return f"{current.get(self.stat.id, self.value)}/{self.value}"
        return f"{self.value} ({self.bonus:+})" if self.bonus else str(self.value)


@dataclass(frozen=True)
class Sheet:
    lines: Mapping[str, Line]  # in the order of declaration; empty if there is no sheet
    names: Mapping[str, int]  # what a formula reads: each stat's value, and the level

    def __getitem__(self, stat: str) -> int:
        return self.lines[stat].value

    @property
    def hint(self) -> str | None:
        return None if self.names else "no_archetype"

    @property
    def effort(self) -> int:
        """The length of all the formulas that went into it."""
        parts = (
            p for line in self.lines.values() for p in (line.start, *line.flats, *line.percents)
        )
        return sum(len(part.formula.text) for part in parts if part.formula)


def sheet_of(rules: Rules, character: Character) -> Sheet:
    if not character.has_sheet:
        return Sheet({}, {})
    return _sheet(
        rules,
        character.archetype,
        character.level,
        tuple(character.own_stats.items()),
        tuple(character.equipped[slot] for slot in rules.slots if slot in character.equipped),
        character.gains,
        character.boosts,
    )


def role(rules: Rules, character: Character, name: str) -> int:
    """Health is the current amount. A role that no stat is bound to reads 0."""
    stat = rules.roles.get(name, "")
    amounts = character.current if name == "health" else sheet_of(rules, character).names
    return amounts.get(stat, 0)


def as_read_by_skills(rules: Rules, character: Character, prefix: str) -> dict[str, int]:
    roles = {name: role(rules, character, name) for name in ROLES}
    names = {**sheet_of(rules, character).names, **roles}
    return {prefix + name: value for name, value in names.items()}


def stat_order(rules: Rules, own_stats: Mapping[str, Formula]) -> list[str]:
    """Each stat after those that it reads. Raises CycleError if own stats close a loop."""
    sorter = TopologicalSorter(rules.stat_inputs)
    for stat, formula in own_stats.items():
        sorter.add(stat, *(use.name for use in formula.names if use.name != "level"))
    return list(sorter.static_order())


@lru_cache(maxsize=512)
def _sheet(
    rules: Rules,
    archetype_id: str | None,
    level: int,
    own_stats: tuple[tuple[str, str], ...],
    gear: tuple[str, ...],
    gains: tuple[Gain, ...],
    boosts: tuple[Boost, ...],
) -> Sheet:
    own = {stat: compiled(text) for stat, text in own_stats}
    archetype = rules.get(Archetype, archetype_id) if archetype_id else None
    bearers: list[Archetype | Item] = [archetype] if archetype else []
    bearers += (rules.get(Item, id) for id in gear)
    modifiers: dict[str, list[tuple[str, Modifier]]] = {id: [] for id in rules.stats}
    for bearer in bearers:
        for modifier in bearer.modifiers:
            modifiers[modifier.stat].append((bearer.id, modifier))

    names, lines = {"level": level}, {}

    def bonuses(stat: str, way: str) -> Iterator[Part]:
        for source, modifier in modifiers[stat]:
            if formula := getattr(modifier, way):
                yield Part(source, formula.rounded_down(names), formula)
        for boost in boosts:
            if boost.stat == stat and getattr(boost, way):
                yield Part(boost.source, getattr(boost, way))

    for id in stat_order(rules, own):
        stat = rules.stats[id]
        origin, source, formula = _base(stat, own, archetype)
        start = Part(source, formula.rounded_down(names) if formula else 0, formula)
        gained = tuple(Part(gain.source, gain.amount) for gain in gains if gain.stat == id)
        flats, percents = tuple(bonuses(id, "flat")), tuple(bonuses(id, "percent"))
        base = clamp(start.amount + _total(gained))
        value = (base + _total(flats)) * (PERCENT + _total(percents)) // PERCENT
        names[id] = value = max(clamp(value), 1 if stat.binds == "health" else 0)
        lines[id] = Line(stat, origin, start, gained, flats, percents, base, value)
    return Sheet({id: lines[id] for id in rules.stats}, names)


def _base(
    stat: Stat, own: Mapping[str, Formula], archetype: Archetype | None
) -> tuple[Origin, str, Formula | None]:
    if stat.id in own:
        return "own", stat.id, own[stat.id]
    if archetype and stat.id in archetype.growth:
        return "growth", archetype.id, archetype.growth[stat.id]
    if stat.formula:
        return "formula", stat.id, stat.formula
    return "default", stat.id, stat.default


def _total(parts: tuple[Part, ...]) -> int:
    return sum(part.amount for part in parts)
