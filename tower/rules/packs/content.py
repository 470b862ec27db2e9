"""The lists that the Tower adds to the pack format."""

from typing import Annotated, Literal

from msgspec import Meta

from rpgrules.engine.formulas.formula import Formula, Scope
from rpgrules.engine.packs.shapes import Entity, Kinds, Names, Shape, StatId, reads, refers_to
from tower.rules.state import Element

Percent = Annotated[int, Meta(ge=0, le=100_000)]
Count = Annotated[int, Meta(ge=0, le=30)]
# `f` is the floor and `level` the hero's; `n` counts whatever the value is asked about.
Value = Annotated[Formula, reads(Scope(prefixes=(), extra=("f", "level", "n")))]
GearKind = Literal["weapon", "body", "accessory"]


class Prose(Shape, frozen=True, rename="lower"):
    en: str
    zh: str


class Term(Entity, frozen=True, kw_only=True):
    """Anything with a name. Its About may quote its Numbers, as in {heal}."""

    about: Prose | None = None
    numbers: dict[str, int] = {}


class Tuning(Entity, frozen=True, kw_only=True):
    values: dict[str, Value]


class Twist(Term, frozen=True, kw_only=True):
    """Adds to values of the tuning, for a run that chooses it."""

    changes: dict[str, int] = {}


class Nightmare(Twist, frozen=True, kw_only=True):
    """The nth is in force from nightmare level n."""


class Talent(Twist, frozen=True, kw_only=True):
    """Bought for good with soul crystals, and carried into a run."""

    row: Count
    price: Percent


class Mutator(Twist, frozen=True, kw_only=True):
    """Changes a daily challenge, alike for all who play it."""


class Achievement(Term, frozen=True, kw_only=True):
    pass


class Species(Term, frozen=True, kw_only=True):
    """Health, attack and armour are percentages of the floor's base monster."""

    health: Percent
    attack: Percent
    armour: Percent
    hunts: bool = False
    rooted: bool = False
    born: Element | None = None
    pack: Annotated[int, Meta(ge=1, le=3)] = 1
    floor: Count = 1


class Boss(Species, frozen=True, kw_only=True):
    pass


class EliteAffix(Term, frozen=True, kw_only=True):
    bosses: bool = True


class Floor(Term, frozen=True, kw_only=True):
    size: Annotated[int, Meta(ge=15, le=29)]  # inside the outer wall
    monsters: Count
    elites: Count
    terrain: tuple[Literal["brazier", "embers", "rime", "spores", "coils"], ...]
    boss: Annotated[str, refers_to("Bosses")]


class Bonus(Shape, frozen=True):
    stat: StatId
    flat: int = 0
    percent: int = 0


class Perk(Term, frozen=True, kw_only=True):
    """A rule on the hero's side. Two work together if one Gives what the other Wants."""

    boosts: tuple[Bonus, ...] = ()
    gives: tuple[str, ...] = ()
    wants: tuple[str, ...] = ()


class Rune(Perk, frozen=True, kw_only=True):
    pass


class Affix(Perk, frozen=True, kw_only=True):
    kind: GearKind
    epithet: Names  # the name of an item that awakens by it


class Gem(Perk, frozen=True, kw_only=True):
    element: Element


class GearSet(Term, frozen=True, kw_only=True):
    bonuses: dict[Literal["2", "3"], Annotated[str, refers_to("Perks")]]


class Rarity(Term, frozen=True, kw_only=True):
    first: Percent  # its weight on the first floor
    last: Percent
    affixes: Count = 0
    socket: bool = False
    in_set: bool = False


class Reaction(Term, frozen=True, kw_only=True):
    pair: tuple[Element, ...]


class Fixture(Term, frozen=True, kw_only=True):
    """An NPC, an object or a door."""


KINDS: Kinds = {
    "Tunings": Tuning,
    "Perks": Perk,
    "Sets": GearSet,
    "Monsters": Species,
    "Bosses": Boss,
    "EliteAffixes": EliteAffix,
    "Runes": Rune,
    "Affixes": Affix,
    "Gems": Gem,
    "Rarities": Rarity,
    "Floors": Floor,
    "Fixtures": Fixture,
    "Nightmares": Nightmare,
    "Twists": Twist,
    "Talents": Talent,
    "Mutators": Mutator,
    "Achievements": Achievement,
    "Reactions": Reaction,
    "Terms": Term,
}
