"""The classes, as they are offered before a run."""

from dataclasses import dataclass
from functools import lru_cache

from tower import rules
from tower.rules.hero import starting_kit
from tower.rules.viewing.view_types import HeroView


@dataclass(frozen=True)
class HeroChoice:
    id: str
    perk: str | None
    start: HeroView  # in the camp, with its first weapon
    pools: list[tuple[str, int]]
    skills: list[str]


@lru_cache(maxsize=2)
def choices(book: rules.Book) -> list[HeroChoice]:
    found = []
    for id, archetype in book.rules.archetypes.items():
        if not starting_kit.allows(book, rules.Options(id)):
            continue
        hero = rules.view(book, rules.start(book, rules.Options(id), 0, 0).run).hero
        pools = [(pool, most) for pool, (_amount, most) in hero.pools.items()]
        skills = [lesson.skill for lesson in archetype.learns]
        found.append(HeroChoice(id, book.perk_of(id), hero, pools, skills))
    return found
