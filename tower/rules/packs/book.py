"""The packs of one run, laid out for looking things up."""

import re
from functools import lru_cache
from importlib.resources import files
from typing import TypeVar

from rpgrules.engine import CLASSIC, Rules, load
from rpgrules.engine.packs.shapes import Entity, Item
from tower.rules.packs import content
from tower.rules.packs.content import GearKind, Term
from tower.rules.state import Gear, Options

PACK = (files("tower.rules") / "tower_pack.json").read_text("utf-8")
SOURCES = (CLASSIC, PACK)
OWN_PACKS = ("classic_rpg_pack", "tower_pack")
PREFIX = "tower/"
T = TypeVar("T", bound=Term)


def short(id: str) -> str:
    return id.removeprefix(PREFIX)


class Book:
    """The Tower's own content goes by short ids; items, skills and classes keep their prefix."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.terms = {short(id): term for id, term in rules.all(Term).items()}
        self.monsters, self.bosses = self._just(content.Species), self._just(content.Boss)
        self.species: dict[str, content.Species] = {**self.monsters, **self.bosses}
        self.elite_affixes = self._just(content.EliteAffix)
        self.runes, self.affixes = self._just(content.Rune), self._just(content.Affix)
        self.gems, self.sets = self._just(content.Gem), self._just(content.GearSet)
        self.perks = {short(id): perk for id, perk in rules.all(content.Perk).items()}
        self.rarities, self.fixtures = self._just(content.Rarity), self._just(content.Fixture)
        self.floors, self.achievements = self._just(content.Floor), self._just(content.Achievement)
        self.talents, self.mutators = self._just(content.Talent), self._just(content.Mutator)
        self.twists = {**self._just(content.Twist), **self.talents, **self.mutators}
        self.nightmares = self._just(content.Nightmare)
        self.nightmare_ids = list(self.nightmares)
        self.reactions = {
            frozenset(reaction.pair): id for id, reaction in self._just(content.Reaction).items()
        }
        self.health = rules.roles.get("health", "hp")
        self.attack = rules.roles.get("attack", "atk")
        self.defence = rules.roles.get("defence", "def")
        self.values = rules.get(content.Tuning, f"{PREFIX}tuning").values

    def _just(self, kind: type[T]) -> dict[str, T]:
        return {id: term for id, term in self.terms.items() if type(term) is kind}

    def theme(self, floor: int) -> str:
        return list(self.floors)[(floor - 1) % len(self.floors)]

    def perk_of(self, id: str) -> str | None:
        """The rule that a class or an item names in its Data."""
        perk = short(str(self.rules.entities[id].data.get("Perk")))
        return perk if perk in self.perks else None

    def is_from_a_site(self, id: str) -> bool:
        """Whether a site's own pack wrote or changed it."""
        return self.rules.authors[id][-1] not in OWN_PACKS

    def gear_kind(self, base: str) -> GearKind:
        """Whatever goes in a slot that a site has added counts as an accessory."""
        slot = self.slot(base)
        return "weapon" if slot == "weapon" else "body" if slot == "body" else "accessory"

    def slot(self, base: str) -> str | None:
        return self.rules.slot_for(self.rules.get(Item, base))

    def name(self, id: str, language: str = "en") -> str:
        entity = self._entity(id)
        return entity.title(language) if entity else id

    def about(self, id: str, language: str = "en") -> str:
        entity, chinese = self._entity(id), language.startswith("zh")
        if isinstance(entity, Term):
            text = (entity.about.zh if chinese else entity.about.en) if entity.about else ""
            numbers = entity.numbers
            return re.sub(r"\{(\w+)\}", lambda name: str(numbers.get(name[1], name[0])), text)
        about = entity.data.get("About", "") if entity else ""
        if isinstance(about, dict):
            about = about.get("zh" if chinese else "en") or next(iter(about.values()), "")
        return str(about)

    def gear_name(self, gear: Gear, language: str = "en") -> str:
        chinese, name = language.startswith("zh"), self.name(gear.base, language)
        if gear.set:
            name = f"{self.name(gear.set, language)}{'·' if chinese else ' '}{name}"
        if gear.awakened:
            names = self.affixes[gear.awakened].epithet
            name = f"「{names.zh or names.en}」{name}" if chinese else f"“{names.en}” {name}"
        return f"{name} +{gear.plus}" if gear.plus else name

    def glossary(self, language: str = "en") -> dict[str, dict[str, str]]:
        rules = self.rules
        ids = (*rules.stats, *rules.slots, *rules.items, *rules.skills, *rules.archetypes)
        return {
            id: {"name": self.name(id, language), "about": self.about(id, language)}
            for id in (*ids, *self.terms)
        }

    def _entity(self, id: str) -> Entity | None:
        return self.terms.get(id) or self.rules.entities.get(id)


@lru_cache(maxsize=16)
def open_book(sources: tuple[str, ...] = SOURCES) -> Book:
    return Book(load(*sources, kinds=content.KINDS))


@lru_cache(maxsize=8192)
def tuned(book: Book, options: Options, name: str, floor: int, level: int, n: int) -> int:
    """A value of the tuning, with what the run's nightmare levels and twists add."""
    twists = [
        *list(book.nightmares.values())[: options.nightmare],
        *(book.twists[id] for id in options.twists),
    ]
    value = book.values[name].rounded_down({"f": floor, "level": level, "n": n})
    return value + sum(twist.changes.get(name, 0) for twist in twists)


@lru_cache(maxsize=256)
def constants(book: Book, options: Options) -> dict[str, int]:
    """Those values that stay as they are for a whole run."""
    fixed = (name for name, formula in book.values.items() if not formula.names)
    return {name: tuned(book, options, name, 0, 1, 0) for name in fixed}


@lru_cache(maxsize=8192)
def through_armour(book: Book, raw: int, armour: int) -> int:
    return max(0, book.rules.damage.rounded_down({"raw": raw, "armour": armour}))
