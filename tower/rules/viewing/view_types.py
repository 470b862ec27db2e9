"""All that a player may be shown. `View` feeds the canvas; the rest is made when a panel opens."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from msgspec import Struct

from tower.rules.geometry.grid import Cell, Direction, Rect
from tower.rules.intents import Intent, Refusal
from tower.rules.state import Element, Ending, Forecast, Gear, Good, Mood, Options, Place, Tally

MoveKind = Literal["blocked", "unlock", "attack", "meet", "take", "climb", "step"]
# Why a move wants a second press. "blood" is a door that Crowbar would force.
Caution = Literal["fatal", "telegraph", "key", "blood", "arena", "stairs"]
Aim = Literal["self", "direction", "monster"]


class Price(Struct, frozen=True, omit_defaults=True):
    gold: int = 0
    shard: int = 0
    heart: int = 0
    health: int = 0
    token: str | None = None  # one key or one gem, by id


class StatChange(Struct, frozen=True):
    stat: str
    before: int
    after: int


class CostChange(Struct, frozen=True):
    """In the health that killing a known monster costs."""

    who: int
    kind: str
    before: int
    after: int


class Comparison(Struct, frozen=True):
    """What wearing an item would change. At the anvil: what forging it would, once it is worn."""

    replaces: Gear | None
    sheet: tuple[StatChange, ...]  # every stat
    won: tuple[str, ...]  # ids of affixes, perks and set bonuses
    lost: tuple[str, ...]
    costs: tuple[CostChange, ...]


class Card(Struct, frozen=True):
    """An item with its stats worked out. `Book.gear_name` names it."""

    gear: Gear
    slot: str | None  # None if it is used up rather than worn
    flat: dict[str, int]  # by stat: base, level, enhancement, affixes and gem together
    percent: dict[str, int]
    perk: str | None  # its base's own rule
    element: Element | None
    comparison: Comparison | None  # None if it is worn as it is, or cannot be worn
    worn: bool = False


class Offer(Struct, frozen=True, omit_defaults=True):
    """One button. `kind` is a Term, such as buy, take, haggle, rune, reroll or enhance."""

    intent: Intent
    kind: str
    id: str | None = None  # the rune, affix, gem or stat that it is about
    replaces: str | None = None  # the rune or affix that would go
    good: Good | None = None
    card: Card | None = None  # the item on offer, or what the forge would make of one
    leads_to: Card | None = None  # for an enhancement that changes no stat: the next, if that does
    price: Price = Price()
    odds: int | None = None  # of success, in percent; for a gem, of the old one staying whole
    amount: int | None = None  # health or mana restored, gold given
    works_with: tuple[str, ...] = ()  # for a rune: the hero's runes, perks, gear and skills
    refusal: Refusal | None = None


class Panel(Struct, frozen=True):
    kind: str  # "draft", or an NPC or object
    offers: tuple[Offer, ...]  # at the anvil, group them by `intent.uid`
    cards: tuple[Card, ...] = ()  # at the anvil: the hero's items as they are
    omens: tuple[Forecast, ...] = ()


class OwnedItem(Struct, frozen=True):
    card: Card
    worn: bool
    offers: tuple[Offer, ...]


class Inventory(Struct, frozen=True):
    items: tuple[OwnedItem, ...]
    bag_size: int
    sheet: dict[str, str]  # by stat, as in "18 (+8)"
    perks: tuple[str, ...]  # all that is in force, in the order in which it applies
    runes: dict[str, tuple[str, ...]]  # each rune, and what it works with
    omens: tuple[Forecast, ...]


class MonsterView(Struct, frozen=True):
    kind: str
    cell: Cell
    health: int
    max_health: int
    attack: int
    armour: int  # as it counts now
    mood: Mood
    mark: Element | None
    affixes: tuple[str, ...]
    elite: bool
    boss: bool
    pays: bool
    statuses: tuple[str, ...]  # Terms: stunned, dazed, immune, stuck, fallen, shielded
    lit: bool  # false for one that is only remembered
    cost: int  # the health that killing it by basic attacks would take, with no luck
    hits: int
    danger: int  # 0 free, 1 under a fifth of present health, 2 under half, 3 more, 4 fatal


class Inspection(Struct, frozen=True):
    monster: MonsterView
    dealt: int  # by the next basic attack, with all that it sets off on this monster
    taken: int  # from one of its attacks
    element: Element | None
    reaction: str | None
    reaches: tuple[int, ...]  # the other monsters that this attack would touch
    saves_a_hit: int | None  # so much more attack would
    experience: int
    gold: int


class ThingView(Struct, frozen=True):
    kind: str  # a Fixture, or "drop"
    cell: Cell
    blocks: bool
    spent: bool
    good: Good | None


class TelegraphView(Struct, frozen=True):
    kind: str
    maker: int
    cells: tuple[Cell, ...]
    turns: int  # 1: it lands after the hero's next action
    damage: int  # 0 for drains, bulbs and the dusk. A seal hurts only if it is broken
    gap: Cell | None


class MoveView(Struct, frozen=True):
    """What a direction would do."""

    does: MoveKind
    caution: Caution | None = None
    target: int | None = None  # the monster that it would attack
    refusal: Refusal | None = None


class SkillView(Struct, frozen=True):
    aim: Aim
    cost: int
    pool: str | None
    uses: int | None  # left on this floor
    targets: dict[int, int]  # the monsters in reach, and the least damage that each would take
    heals: int
    refusal: Refusal | None


class HeroView(Struct, frozen=True):
    archetype: str
    cell: Cell
    level: int
    experience: int
    next_level: int
    health: int
    max_health: int
    shield: int
    pools: dict[str, tuple[int, int]]  # "mp" and any other: the amount and the maximum
    attack: int
    armour: int
    power: int
    purse: dict[str, int]  # gold, flask, shard, heart, the keys and the gems. Missing means 0
    belt: int
    flask_heals: int
    runes: tuple[str, ...]
    rune_slots: int
    worn: dict[str, str]  # each slot's base
    bag: int  # items in it
    attuned: Element | None
    attunements: tuple[Element, ...]


class ArenaView(Struct, frozen=True):
    rect: Rect
    gate: Cell
    shut: bool
    dark: int  # outer rings that cost health each turn
    slippery: bool  # a step onto rime slides on


class View(Struct, frozen=True):
    place: Place
    floor: int
    theme: str  # a Floor, or "camp" or "landing"
    nightmare: int
    endless: bool
    turn: int
    score: int
    width: int
    height: int
    tiles: dict[int, str]  # by row: " " fog, "#" wall, "." ground, or a letter of grid.TERRAIN
    lit: dict[int, int]  # by row: bit x is set if that cell is in sight
    hero: HeroView
    monsters: dict[int, MonsterView]
    things: dict[int, ThingView]
    telegraphs: dict[int, TelegraphView]
    hazards: dict[Cell, int]  # the health that ending a step there costs
    arena: ArenaView | None  # once some of it has been seen
    moves: dict[Direction, MoveView]
    skills: dict[str, SkillView]
    powers: tuple[Offer, ...]  # what Toll and Gauntlet allow now
    panel: str | None  # the kind of the open Panel
    ending: Ending | None


class Outcome(Struct, frozen=True):
    """What is archived of a run."""

    ending: Ending
    options: Options
    endless: bool
    floor: int
    place: Place
    level: int
    score: int
    cause: str | None
    runes: tuple[str, ...]
    worn: dict[str, Gear]
    tally: Tally


class Summary(Struct, frozen=True):
    """The few facts that a travelling bot checks at each step, without building a View."""

    cell: Cell
    health: int
    things: int  # how many are known
    monsters: int
    calm: bool  # no monster stirs in sight, nothing is marked and no panel is open


@dataclass(frozen=True)
class Screen:
    """All that a bot may look at: the same as a player. Only the summary is made unasked."""

    look: Callable[[], View]
    panel: Callable[[], Panel | None]
    inventory: Callable[[], Inventory]
    inspect: Callable[[int], Inspection | None]
    inspect_item: Callable[[int], Card | None]
    summary: Summary

    @cached_property
    def view(self) -> View:
        return self.look()
