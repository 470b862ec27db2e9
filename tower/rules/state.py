"""A run as it is stored. It holds the seed, the secret and all that fog hides: never send it."""

from typing import Literal

from msgspec import Struct, field

from rpgrules.engine import Dice, Gain
from tower.rules.geometry.grid import Cell, Rect

Element = Literal["fire", "frost", "lightning", "venom"]
Ending = Literal["death", "retired", "victory"]
Place = Literal["camp", "floor", "landing"]
# A sealed monster waits in an arena that nobody has entered. One that stands aside was paid to.
Mood = Literal["resting", "awake", "homing", "sealed", "aside"]
Notes = dict[str, int]  # what runes, monsters and the like remember, each under its own id

ELEMENTS: tuple[Element, ...] = ("fire", "frost", "lightning", "venom")
HERO = 0  # in events, where a monster would have its id


class Heirloom(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An item that outlives its run. Store it with `msgspec.to_builtins`; `convert` reads it."""

    base: str
    rarity: str = "plain"
    affix: str | None = None
    set: str | None = None
    socket: bool = False
    gem: str | None = None

    @property
    def gear(self) -> "Gear":
        """As a run begins with it, and as `Book.gear_name` takes it."""
        affixes = (self.affix,) if self.affix else ()
        return Gear("heirloom", self.base, 1, self.rarity, affixes, self.set, self.socket, self.gem)


class Options(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What is chosen before a run."""

    archetype: str = "classic/warrior"
    nightmare: int = 0
    twists: tuple[str, ...] = ()  # ids of the packs' Talents, Mutators and other Twists
    heirloom: Heirloom | None = None


class Gear(Struct, frozen=True, omit_defaults=True):
    """One item. Its UID names where it came from, and each forging raises its revision."""

    uid: str
    base: str  # an Item of the packs
    level: int = 1
    rarity: str = "plain"
    affixes: tuple[str, ...] = ()
    set: str | None = None
    socket: bool = False
    gem: str | None = None
    plus: int = 0
    awakened: str | None = None  # the affix that counts double, and names the item
    enchanted: bool = False
    revision: int = 0
    kills: int = 0  # while it was worn
    misses: int = 0  # failed enhancements since the last that held
    forgings: tuple[str, ...] = ()  # each operation tried on it


class Good(Struct, frozen=True, omit_defaults=True):
    """Something that the hero can own: money, a key, a gem or an item.

    `kind` is gold, flask, shard, heart, brass_key, silver_key, dusk_key, gem, gear, draft or
    free_enhancement. In an offer to ban a rune, it is that rune.
    """

    kind: str
    amount: int = 1
    gem: str | None = None
    gear: Gear | None = None


class Thing(Struct, omit_defaults=True):
    """A door, the stairs, an NPC or an object; or, of the kind "drop", a Good on the ground."""

    id: int
    kind: str
    cell: Cell
    goods: dict[str, Good] = {}  # a drop's one Good, or what a chest or a shop still holds
    seen: bool = False
    spent: bool = False
    notes: Notes = {}


class Monster(Struct, omit_defaults=True):
    id: int  # in order of spawning
    kind: str
    cell: Cell
    post: Cell
    health: int
    max_health: int
    attack: int
    armour: int
    affixes: tuple[str, ...] = ()
    elite: bool = False
    boss: bool = False
    pays: bool = True  # summoned and split monsters give nothing
    summoner: int | None = None
    mood: Mood = "resting"
    mark: Element | None = None
    last_element: Element | None = None
    stun: int = 0
    dazed: bool = False  # misses its next attack
    immune: int = 0  # turns for which it cannot be stunned or dazed
    pause: int = 0  # turns that it loses to its own deeds
    fallen: int = 0  # turns until a Restless one rises
    dying: bool = False  # it has joined the death queue
    struck: bool = False  # the hero has hit it
    carries: list[Good] = []
    notes: Notes = {}


class Telegraph(Struct, omit_defaults=True):
    id: int
    kind: str
    maker: int
    maker_kind: str
    cells: list[Cell]
    due: int  # the turn in which it lands, after the hero's action
    raw: int = 0
    gap: Cell | None = None
    notes: Notes = {}


class Level(Struct, omit_defaults=True):
    """The map that the hero is on. `tiles` and `known` have one letter for each cell."""

    place: Place
    width: int
    height: int
    tiles: str
    known: str
    entrance: Cell
    rooms: list[Rect] = []
    arena: Rect | None = None
    gate: Cell | None = None  # the way into the arena
    shut: bool = False
    dark: int = 0  # rings of the arena that the dusk has taken
    monsters: list[Monster] = []
    things: list[Thing] = []
    telegraphs: list[Telegraph] = []
    glimpsed: dict[int, Monster] = {}  # resting monsters, as they were when last seen
    entered: list[int] = []  # rooms, by index
    last_id: int = 0
    notes: Notes = {}


class Hero(Struct, omit_defaults=True):
    cell: Cell = 0
    level: int = 1
    experience: int = 0  # toward the next level
    health: int = 1
    pools: dict[str, int] = {}  # mana, and any other that a pack adds
    shield: int = 0
    gains: tuple[Gain, ...] = ()
    worn: dict[str, Gear] = {}
    bag: list[Gear] = []
    purse: dict[str, int] = {}  # gold, flasks, shards, hearts, keys and gems, by id
    runes: list[str] = []
    burnt_slots: int = 0
    attuned: Element = "fire"
    trail: list[Cell] = []  # the last cells stood on, the latest first
    heading: int = 0
    strides: int = 0  # steps in a row along the heading
    notes: Notes = {}


class Draft(Struct, omit_defaults=True):
    source: str
    rerolls: int = 0
    then: tuple[str, ...] = ()  # the sources of drafts that follow at once


class Forecast(Struct, frozen=True):
    """What the oracle tells of one floor."""

    floor: int
    elites: tuple[tuple[str, tuple[str, ...]], ...]  # each one's kind and affixes
    prizes: tuple[tuple[str, Good | None], ...]  # each vault's door and prize; None is a captive


class Tally(Struct, omit_defaults=True):
    turns: int = 0
    kills: int = 0
    elites: int = 0
    bosses: int = 0
    doors: int = 0
    experience: int = 0
    gold: int = 0
    flasks: int = 0
    longest_chain: int = 0
    reactions: list[str] = []
    feats: list[str] = []  # those achievements that leave no other trace


class Receipt(Struct, frozen=True):
    """The first answer to a forge request."""

    operation: str
    success: bool
    gear: Gear


class Run(Struct):
    options: Options
    seed: int
    dice: Dice  # the combat stream, seeded by the secret
    hero: Hero
    level: Level
    tally: Tally
    floor: int = 0  # on a landing, the floor below it
    endless: bool = False
    draft: Draft | None = None
    panel: int | None = None  # the Thing whose panel is open
    omens: tuple[Forecast, ...] = ()
    receipts: dict[str, Receipt] = {}
    ending: Ending | None = None
    cause: str | None = None  # the id of whatever dealt the last blow
    banned: list[str] = []  # runes
    met: list[str] = []  # monsters, runes and affixes, for the journal
    at_victory: Tally = field(default_factory=Tally)  # of an endless run: what is paid for already
