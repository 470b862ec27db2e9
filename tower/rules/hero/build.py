"""What class, level, gear and runes add up to: a character of the rule pack, and its perks."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from msgspec.structs import replace

from rpgrules.engine import Boost, Character, Gain, Sheet, sheet_of, skills_of
from rpgrules.engine.packs.shapes import Item
from rpgrules.engine.sheets import as_read_by_skills
from tower.rules.packs.book import Book, short
from tower.rules.state import Element, Gear, Hero

HEALTH_A_LEVEL = 3
HEALTH_A_PLUS = 4
LEVELS_A_POINT = 3


@dataclass(frozen=True, eq=False)
class Build:
    character: Character
    sheet: Sheet
    # In the order in which they apply: class rule, runes, gear. An awakened affix counts 2.
    perks: dict[str, int]
    skills: tuple[str, ...]
    element: Element | None  # of the weapon's gem
    health: int
    attack: int
    armour: int
    names: dict[str, int]  # what a skill reads of its caster, but for the present health

    @cached_property
    def order(self) -> tuple[str, ...]:
        return tuple(self.perks)


def worn_by(book: Book, hero: Hero) -> list[Gear]:
    """In the order of the slots."""
    return [hero.worn[slot] for slot in book.rules.slots if slot in hero.worn]


def build_of(book: Book, archetype: str, hero: Hero) -> Build:
    worn = tuple(replace(gear, kills=0) for gear in worn_by(book, hero))  # spares the cache
    return _build(book, archetype, hero.level, hero.gains, tuple(hero.runes), worn)


@lru_cache(maxsize=512)
def _build(
    book: Book,
    archetype: str,
    level: int,
    gains: tuple[Gain, ...],
    runes: tuple[str, ...],
    worn: tuple[Gear, ...],
) -> Build:
    character = Character(
        archetype=archetype,
        level=level,
        gains=gains,
        boosts=tuple(boost for gear in worn for boost in boosts_of(book, gear)),
        equipped={book.slot(gear.base) or "": gear.base for gear in worn},
    )
    sheet = sheet_of(book.rules, character)
    perks = [book.perk_of(archetype), *runes]
    for gear in worn:
        perks += [book.perk_of(gear.base), *gear.affixes, gear.awakened]
    for id, pieces in Counter(gear.set for gear in worn if gear.set).items():
        perks += (short(perk) for n, perk in book.sets[id].bonuses.items() if pieces >= int(n))
    return Build(
        character,
        sheet,
        perks=dict(Counter(filter(None, perks))),
        skills=tuple(skills_of(book.rules, character)),
        element=next(filter(None, (element_of(book, gear) for gear in worn)), None),
        health=sheet[book.health],
        attack=sheet[book.attack],
        armour=sheet[book.defence],
        names=as_read_by_skills(book.rules, character, "a."),
    )


def element_of(book: Book, gear: Gear) -> Element | None:
    in_weapon = gear.gem and book.gear_kind(gear.base) == "weapon"
    return book.gems[gear.gem].element if gear.gem and in_weapon else None


def boosts_of(book: Book, gear: Gear) -> Iterator[Boost]:
    """All that an item gives beyond its base."""
    item, kind = book.rules.get(Item, gear.base), book.gear_kind(gear.base)
    if kind == "weapon":
        stat = "mag" if item.type == "staff" else book.attack
        yield Boost(gear.base, stat, gear.level - 1 + gear.plus)
    elif kind == "body":
        health = HEALTH_A_LEVEL * (gear.level - 1) + HEALTH_A_PLUS * gear.plus
        yield Boost(gear.base, book.health, health)
        yield Boost(gear.base, book.defence, gear.level // LEVELS_A_POINT)
    elif item.modifiers:
        points = gear.level // LEVELS_A_POINT + gear.plus // 2
        yield Boost(gear.base, item.modifiers[0].stat, points)
    gem = None if kind == "weapon" else gear.gem
    for id in filter(None, (*gear.affixes, gear.awakened, gem)):
        for bonus in book.perks[id].boosts:
            yield Boost(id, bonus.stat, bonus.flat, bonus.percent)
