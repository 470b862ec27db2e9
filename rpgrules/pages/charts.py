"""Growth by level. Positions are percentages, so that a chart stretches and its text does not."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import count

from rpgrules.engine import Character, Rules, limits, sheet_of
from rpgrules.engine.packs.shapes import Archetype, Stat
from rpgrules.pages.time_limit import time_limited

EARLY_LEVELS = 20
SPANS = (EARLY_LEVELS, limits.HIGHEST_LEVEL)
BANDS = 4
ROUND_STEPS = (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8)


@dataclass(frozen=True)
class Series:
    archetype: Archetype
    values: list[int]


@dataclass(frozen=True)
class Chart:
    stat: Stat
    series: list[Series]
    peak: int = 0  # of other charts whose scale it shares

    @property
    def levels(self) -> range:
        return range(1, len(self.series[0].values) + 1)

    @cached_property
    def top(self) -> int:
        """The lowest round number that no line passes."""
        highest = max(self.peak, *(max(each.values) for each in self.series))
        steps = (int(step * 10**power) for power in count() for step in ROUND_STEPS)
        return next(BANDS * step for step in steps if BANDS * step >= highest)

    def x(self, level: int) -> str:
        return f"{100 * (level - 1) / (len(self.levels) - 1):.2f}"

    def y(self, value: int) -> str:
        return f"{100 - 100 * value / self.top:.2f}"

    def gridlines(self) -> list[tuple[int, str]]:
        return [(value, self.y(value)) for value in range(0, self.top + 1, self.top // BANDS)]

    def ticks(self) -> list[tuple[int, str]]:
        last = len(self.levels)
        step = -(-last // BANDS)
        return [(level, self.x(level)) for level in (1, *range(step, last, step), last)]

    def lines(self) -> list[tuple[Series, str]]:
        return [
            (each, " ".join(f"{self.x(n)},{self.y(v)}" for n, v in enumerate(each.values, 1)))
            for each in self.series
        ]

    def rows(self) -> list[tuple[int, ...]]:
        return list(zip(self.levels, *(each.values for each in self.series), strict=True))


@lru_cache(maxsize=64)
def growth(rules: Rules, archetype: str, span: int) -> dict[str, list[int]]:
    """By stat: its value at each level, with the trait and without gear."""
    sheets = [sheet_of(rules, Character(archetype, n)) for n in time_limited(range(1, span + 1))]
    return {stat: [sheet[stat] for sheet in sheets] for stat in rules.stats}


def chart(rules: Rules, stat: Stat, archetypes: Sequence[Archetype], span: int) -> Chart:
    return Chart(
        stat, [Series(a, growth(rules, a.id, span)[stat.id]) for a in time_limited(archetypes)]
    )


def profile(rules: Rules, archetype: Archetype, span: int) -> list[Chart]:
    """A chart for each stat. Those of a group share a scale, so that a steep line means more."""
    values = growth(rules, archetype.id, span)
    kin = {id: (stat.group, stat.is_pool) for id, stat in rules.stats.items()}
    return [
        Chart(
            stat,
            [Series(archetype, values[id])],
            peak=max(max(values[other]) for other in kin if kin[other] == kin[id]),
        )
        for id, stat in rules.stats.items()
    ]
