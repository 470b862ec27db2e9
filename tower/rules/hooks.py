"""The hooks through which runes, gear, monsters and bosses change the rules.

A rune, an affix, a monster or a boss registers a function under its id: `@HIT.of("crescent")`.
The hero's apply in the order of `Build.perks`, and then the run's twists; a monster's kind
applies before its affixes.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from rpgrules.engine.packs.shapes import Skill
from tower.rules.geometry.grid import Cell
from tower.rules.state import Element, Gear, Monster, Telegraph, Thing
from tower.rules.viewing.view_types import Offer, Price
from tower.rules.world import World

F = TypeVar("F", bound=Callable[..., Any])
P = ParamSpec("P")
HANDLED: set[str] = set()
# A hit carries one element, from the first of these that gives it one.
FROM_RUNE, FROM_SKILL, FROM_CLASS, FROM_WEAPON = range(4)


class Hook(Generic[F]):
    def __init__(self) -> None:
        self.handlers: dict[str, F] = {}
        self.among = lru_cache(maxsize=256)(self._among)

    def of(self, *ids: str) -> Callable[[F], F]:
        def register(handler: F) -> F:
            self.handlers |= dict.fromkeys(ids, handler)
            HANDLED.update(ids)
            self.among.cache_clear()
            return handler

        return register

    def _among(self, ids: tuple[str, ...]) -> tuple[F, ...]:
        return tuple(self.handlers[id] for id in ids if id in self.handlers)

    def hero(self, world: World) -> tuple[F, ...]:
        return self.among(world.build.order + world.run.options.twists)

    def monster(self, monster: Monster) -> tuple[F, ...]:
        return self.among((monster.kind, *monster.affixes))


@dataclass
class Hit:
    """A swing or a spell of the hero's, on its way through the pipeline."""

    target: Monster
    skill: Skill | None = None
    contact: bool = True
    reached: bool = False  # across an empty cell
    first: bool = False  # on this monster
    raw: int = 0
    pierce: Fraction | int = 0
    ignores: int = 0  # points of armour
    crit_chance: int = 0
    crit_percent: int = 100
    sure_crit: bool = False
    crit: bool = False
    stun: int = 0
    carried: list[tuple[int, Element, bool]] = field(default_factory=list)
    dodged: bool = False
    dealt: int = 0
    overkill: int = 0

    def carry(self, rank: int, element: Element, *, on_crit: bool = False) -> None:
        self.carried.append((rank, element, on_crit))

    @property
    def element(self) -> Element | None:
        ranked = sorted(self.carried, key=lambda entry: entry[0])
        return next((element for _, element, on_crit in ranked if self.crit or not on_crit), None)


@dataclass
class Blow:
    """An attack on the hero."""

    by: Monster | None
    raw: int
    source: str = "attack"
    telegraphed: bool = False
    dodge: int = 0
    share: Fraction | int = 1  # of what gets through armour


@dataclass(frozen=True)
class Deal:
    """An offer and what taking it does. Buttons, bots and validation all read the same deals."""

    offer: Offer
    effect: Callable[[], object]
    gear: Gear | None = None  # what the hero would have afterwards


# On the hero's side

BASIC = Hook[Callable[[World], int]]()  # the raw damage of a basic attack, in place of attack
COMPOSE = Hook[Callable[[World, Hit], None]]()
HIT = Hook[Callable[[World, Hit], None]]()
KILL = Hook[Callable[[World, Monster], None]]()
AIM = Hook[Callable[[Monster], int]]()  # indirect hits choose the lowest
INDIRECT = Hook[Callable[[World, Monster], None]]()
REACTED = Hook[Callable[[World, Monster, Element], None]]()
REACH = Hook[Callable[[World, int], Monster | None]]()  # whom a direction strikes from afar
BRACE = Hook[Callable[[World, Blow], None]]()
DIVERT = Hook[Callable[[World, Blow], bool]]()  # true if another takes it
DODGED = Hook[Callable[[World, Monster], None]]()  # or stepped out of its telegraph
HURT = Hook[Callable[[World, Monster], None]]()
APPROACHED = Hook[Callable[[World, Monster], None]]()
LAST_BREATH = Hook[Callable[[World], None]]()
OVERFLOW = Hook[Callable[[World, int], None]]()
WAITED = Hook[Callable[[World], None]]()
LOOKED = Hook[Callable[[World], None]]()
SHUT_IN = Hook[Callable[[World], None]]()
CLIMBED = Hook[Callable[[World], None]]()
SHORT_OF_MANA = Hook[Callable[[World, int], Price]]()
SKILL_KILLED = Hook[Callable[[World, Skill], None]]()
LOCK = Hook[Callable[[World, Thing, Price], Price]]()
UNLOCKED = Hook[Callable[[World, Thing], None]]()
POWERS = Hook[Callable[[World], Iterator[Deal]]]()
SALVAGE = Hook[Callable[[World, Gear, Deal], Iterator[Deal]]]()
MISFORGED = Hook[Callable[[World, Price], None]]()
# Each takes an amount, and gives it back changed.
POWER = Hook[Callable[[World, int], int]]()
GOLD = Hook[Callable[[World, int], int]]()
FLASK = Hook[Callable[[World, int], int]]()
SKILL_COST = Hook[Callable[[World, int], int]]()
OVERLOAD_REACH = Hook[Callable[[World, int], int]]()

# On a monster's side

SPECIAL = Hook[Callable[[World, Monster], bool]]()  # true if that was its turn
MECHANIC = Hook[Callable[[World, Monster], None]]()  # a boss's, every third turn
ARMOUR = Hook[Callable[[World, Monster, int], int]]()
EVASION = Hook[Callable[[World, Monster], int]]()
TAKES = Hook[Callable[[World, Monster, int, bool], int]]()  # and if from a skill or a reaction
WOUNDED = Hook[Callable[[World, Monster], None]]()
CHEATS_DEATH = Hook[Callable[[World, Monster], bool]]()
DEATH = Hook[Callable[[World, Monster], None]]()
WOKE = Hook[Callable[[World, Monster], None]]()
OTHER_WOKE = Hook[Callable[[World, Monster, Monster], None]]()
AURA = Hook[Callable[[World, Monster, Blow], None]]()  # on any monster's blow, its own too
DREW_BLOOD = Hook[Callable[[World, Monster], None]]()
BEFORE_CONTACT = Hook[Callable[[World, Monster], None]]()  # of a basic attack on it
AFTER_CONTACT = Hook[Callable[[World, Monster], None]]()
HAZARD = Hook[Callable[[World, Monster], dict[Cell, int]]]()  # what ending a step there costs
SLID_INTO = Hook[Callable[[World, Monster], None]]()  # rime is slippery while such a one fights

# By the id of a reaction, a telegraph or a fixture

REACTION = Hook[Callable[[World, Monster], None]]()
LANDS = Hook[Callable[[World, Telegraph], None]]()  # in place of the plain strike
DEALS = Hook[Callable[[World, Thing], Iterator[Deal]]]()
BUMPED = Hook[Callable[[World, Thing], None]]()  # used at once, in a turn, with no panel


def notify(
    hook: Hook[Callable[Concatenate[World, P], None]], world: World, *args: P.args, **kw: P.kwargs
) -> None:
    """Calls the handlers of the hero's perks and the run's twists."""
    for handler in hook.hero(world):
        handler(world, *args, **kw)


def notify_monster(hook: Hook[Callable[[World, Monster], None]], world: World, of: Monster) -> None:
    """Calls the handlers of a monster's kind and affixes."""
    for handler in hook.monster(of):
        handler(world, of)


def adjusted(hook: Hook[Callable[[World, int], int]], world: World, amount: int) -> int:
    for adjust in hook.hero(world):
        amount = adjust(world, amount)
    return amount


def power(world: World, id: str | None = None) -> int:
    """The power of effects, or the share of it that this content's Numbers name."""
    whole = adjusted(POWER, world, world.value("power"))
    return whole * world.number(id, "power") // 100 if id else whole
