"""What a card may declare. Each module of `cards/` declares one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, IntEnum, StrEnum, auto
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple

from msgspec import Meta

from lobby.kit.rules import Seat
from werewolf.rules.commands import Command
from werewolf.rules.texts import Text

if TYPE_CHECKING:
    from werewolf.rules.effects import Act, Bond, Effect
    from werewolf.rules.secrets import Secrets
    from werewolf.rules.state import State, Turn

Role = Annotated[str, Meta(title="role")]  # a card's identifier
Cause = Annotated[str, Meta(title="cause")]  # of a death
SEER, VILLAGER, WOLF = "seer", "villager", "wolf"  # the cards that table talk is built around
KNIFE, EXILE, HEARTBREAK = "knife", "exile", "heartbreak"  # the causes that no card declares
CARDS: dict[Role, Card] = {}  # filled by the package `cards`


class Camp(StrEnum):
    GOOD = "good"
    WOLF = "wolf"
    FOX = "fox"
    LOVERS = "lovers"


class Side(IntEnum):
    VILLAGER = auto()
    GOD = auto()
    WOLF = auto()
    FOX = auto()


class KnifeRank(Enum):
    """The knife belongs to the first rank that has a living member."""

    PACK = auto()
    HEIR = auto()
    LAST = auto()


class Stage(Enum):
    """A part of the night. `night.STAGES` orders them."""

    EARLY = auto()
    BEFORE_KNIFE = auto()
    KNIFE = auto()
    MAIN = auto()


class Intent(Enum):
    """What an action means for a target. A bot's default play follows from it."""

    HARM = auto()
    HELP = auto()
    INSPECT = auto()


class Prompt(NamedTuple):
    text: Text  # may have %(who)s for `about`, and %(answer)s
    about: tuple[Seat, ...] = ()
    answer: str = ""


class CauseTexts(NamedTuple):
    log: Text  # with %(who)s
    fate: Text


@dataclass(frozen=True)
class Action:
    """A command and its texts. Cards with the same command share one."""

    do: str
    intents: tuple[Intent, ...]  # one for each target
    _: KW_ONLY
    words: str  # that may be typed for it, beside `do`
    help: Text
    label: Text
    warning: Text | None = None  # to confirm first
    prompt: Text | None = None  # before it is used
    done: Text | None = None  # afterwards, with %(who)s and %(answer)s
    log: Text | None = None  # with %(who)s and %(whom)s
    recap: Text | None = None
    mark: tuple[str, Text] | None = None  # a replay's icon and name for it, beside its target
    icon: str = "moon"
    on_victim: bool = False  # it names nobody, and goes to the knife's victim
    lasts: bool = False  # until it is used again
    stake: float | None = None  # a bot holds it back below this chance of hitting a wolf


def _nothing(*_arguments: object) -> tuple[()]:
    return ()


@dataclass(frozen=True)
class Ability:
    """What a card does at night, once. With nothing to choose, it passes."""

    actions: tuple[Action, ...]
    choices: Callable[[State, Seat], list[Command]]
    _: KW_ONLY
    stage: Stage = Stage.MAIN
    nights: range = range(1, 10_000)
    may_pass: bool = False
    changeable: bool = False  # until dawn
    use: Callable[[Turn, Act], object] = _nothing  # at once
    effects: Callable[[State, Act], Iterable[Effect]] = _nothing  # for dawn
    prompt: Callable[[Secrets, tuple[Command, ...]], Prompt | None] | None = None


class Strike(NamedTuple):
    victim: Seat
    cause: Cause
    ends_day: bool


class Skill(NamedTuple):
    """What a card may do in a discussion or a vote. Using it shows the card."""

    action: Action
    choices: Callable[[State, Seat], list[Command]]
    use: Callable[[Turn, Seat, Command], Strike]


class Gun(NamedTuple):
    cause: Cause
    after: Set[Cause]  # the deaths that earn the shot
    anonymous: bool = False  # on its board, nobody who shoots with this cause shows a card


@dataclass(frozen=True)
class Card:
    role: Role
    side: Side
    _: KW_ONLY
    name: Text
    rules: Text
    notes: tuple[Text, ...]  # how it meets other cards
    nicknames: tuple[str, ...] = ()
    repeats: bool = False

    # What it does.
    night: Ability | None = None
    day: Skill | None = None
    gun: Gun | None = None
    knife: KnifeRank | None = None
    causes: Mapping[Cause, CauseTexts] = field(default_factory=dict)  # that it brings into play

    # Its `Player.memory`. A view has only the last target, the potions and these keys.
    memory: Mapping[str, Text] = field(default_factory=dict)  # with their headings
    potions: Mapping[str, Text] = field(default_factory=dict)  # spent once it is a key

    # What it knows, and how it appears.
    knows_pack: bool = False  # and reads its chat, without being of it
    knows_victim: bool = False
    knows_lovers: bool = False
    learns_cards: bool = False  # its findings are cards, not camps
    reports: Literal["", "checks", "graves"] = ""  # what one who claims it may report
    seen_as: Camp | None = None  # by the seer, where that differs from the truth
    known_to_pack: bool = False  # as this card, and not just as a wolf

    # What it withstands, and what it sets off.
    immune_to: Set[Cause] = frozenset()  # at dawn
    cannot_be_knifed: bool = False
    survives_exile: Text | None = None  # the log's line: it is shown, and loses its vote
    when_hit: Callable[[State, Seat, Act], Iterable[Effect]] = _nothing  # by a night action
    bonds: Callable[[State, Seat], Iterable[Bond]] = _nothing
    at_nightfall: Callable[[Turn, Seat], object] = _nothing  # if it lives
    after_dawn: Callable[[Turn, Seat, Act | None], object] = _nothing  # if it lives

    # For bots.
    threat: float = 2  # how much wolves want this god dead
    is_cover: bool = False  # a cornered wolf may claim it

    def __post_init__(self) -> None:
        if (self.side is Side.WOLF) != (self.knife is not None):
            raise ValueError(f"{self.role}: a wolf card, and no other, has a rank for the knife")

    @property
    def camp(self) -> Camp:
        return _CAMPS.get(self.side, Camp.GOOD)

    @property
    def finding(self) -> Camp:
        """Whether it is a wolf card, as an answer."""
        return Camp.WOLF if self.side is Side.WOLF else Camp.GOOD

    def shoots_after(self, cause: Cause) -> bool:
        return self.gun is not None and cause in self.gun.after

    @property
    def actions(self) -> tuple[Action, ...]:
        return (self.night.actions if self.night else ()) + ((self.day.action,) if self.day else ())


_CAMPS = {Side.WOLF: Camp.WOLF, Side.FOX: Camp.FOX}
