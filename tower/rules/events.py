"""What happened, in order, as far as the hero saw it. In JSON, `e` is the class in lower case.

`who` and `by` are a monster's id, or 0 for the hero. `kind`, `source` and `id` are ids that
`Book.name` and `Book.about` know.
"""

from typing import Literal

from msgspec import Struct

from tower.rules.geometry.grid import Cell
from tower.rules.state import Element, Ending, Gear, Good, Place


class Fact(Struct, frozen=True, omit_defaults=True, tag_field="e", tag=str.lower):
    pass


class Arrived(Fact, frozen=True):
    """On a new map."""

    place: Place
    floor: int


class Moved(Fact, frozen=True):
    who: int
    to: Cell
    how: Literal["step", "slide", "charge", "push"] = "step"


class Waited(Fact, frozen=True):
    pass


class Appeared(Fact, frozen=True):
    """Summoned, or split off."""

    who: int
    kind: str
    cell: Cell


class Cast(Fact, frozen=True):
    id: str
    cell: Cell  # where it is aimed


class Struck(Fact, frozen=True):
    """The hero, or something of the hero's, or a telegraph, hurt a monster."""

    who: int
    kind: str
    cell: Cell
    amount: int
    source: str  # "attack", or a skill, a rune, a reaction, an affix, an element, a telegraph
    direct: bool = False  # a swing or a spell, rather than a link of a chain
    crit: bool = False
    element: Element | None = None


class Hurt(Fact, frozen=True):
    """The hero lost health, or shield."""

    amount: int
    source: str  # "attack", or a telegraph, an affix, a rune, an object, a kind of monster
    by: int | None = None
    kind: str | None = None  # of that monster
    absorbed: int = 0


class Missed(Fact, frozen=True):
    """`who` is the monster, whichever of the two swung."""

    who: int
    kind: str
    cell: Cell
    why: Literal["hero_dodged", "monster_dodged", "dazed"]


class Marked(Fact, frozen=True):
    who: int
    kind: str
    cell: Cell
    element: Element


class Reacted(Fact, frozen=True):
    id: str
    who: int
    kind: str
    cell: Cell


class Healed(Fact, frozen=True):
    who: int
    amount: int
    source: str
    kind: str | None = None
    cell: Cell | None = None


Change = Literal[
    "woke", "stunned", "homing", "home", "stuck", "fallen", "risen", "enraged", "bared",
    "unwarded", "aside", "promoted", "phase",
]  # fmt: skip


class Became(Fact, frozen=True):
    who: int
    kind: str
    cell: Cell
    change: Change


class Died(Fact, frozen=True):
    who: int
    kind: str
    cell: Cell
    experience: int = 0
    gold: int = 0
    boss: bool = False


class Telegraphed(Fact, frozen=True):
    id: str
    stage: Literal["marked", "landed", "cancelled"]
    cells: tuple[Cell, ...]
    kind: str  # its maker's


class Triggered(Fact, frozen=True):
    """A rune, an affix, a set or an object did its deed."""

    id: str
    cell: Cell


class Got(Fact, frozen=True):
    good: Good


class Lost(Fact, frozen=True):
    """Paid, or stolen by a kind of monster. The Good may also be of the kind "mana"."""

    good: Good
    thief: str | None = None


class Left(Fact, frozen=True):
    """It does not fit, and stays on the ground."""

    good: Good


class Restored(Fact, frozen=True):
    what: str  # "shield", or a pool such as "mp"
    amount: int


class Grew(Fact, frozen=True):
    """For good."""

    stat: str
    amount: int
    source: str


class Levelled(Fact, frozen=True):
    level: int
    learnt: tuple[str, ...] = ()


class Attuned(Fact, frozen=True):
    element: Element


class Handled(Fact, frozen=True):
    how: Literal["equip", "unequip", "use", "salvage"]
    gear: Gear


class Unlocked(Fact, frozen=True):
    kind: str
    cell: Cell


class Met(Fact, frozen=True):
    """Its panel opened."""

    kind: str


class Checked(Fact, frozen=True):
    kind: str  # whom the hero tried to charm
    total: int
    difficulty: int
    success: bool


class Sealed(Fact, frozen=True):
    """The arena shut behind the hero, or opened again."""

    shut: bool
    kind: str  # the boss


class Drafted(Fact, frozen=True):
    how: Literal["offered", "rerolled", "skipped", "taken"]
    id: str | None = None
    replaced: str | None = None


class Forged(Fact, frozen=True):
    """A gem is always set: `success` is false if the one that it replaced has cracked."""

    id: str
    success: bool
    gear: Gear


class Ended(Fact, frozen=True):
    ending: Ending
    cause: str | None = None


Event = (
    Arrived | Moved | Waited | Appeared | Cast | Struck | Hurt | Missed | Marked | Reacted | Healed
    | Became | Died | Telegraphed | Triggered | Got | Lost | Left | Restored | Grew | Levelled
    | Attuned | Handled | Unlocked | Met | Checked | Sealed | Drafted | Forged | Ended
)  # fmt: skip
