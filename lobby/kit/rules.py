"""The contract between a game's rules and whatever runs them."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field
from typing import Any, Final, Generic, Literal, TypeVar

from msgspec import Struct

Seat = int
HOST: Final = "host"
CLOCK: Final = "clock"
SPECTATOR: Final = "spectator"
Actor = Seat | Literal["host", "clock"]
Viewer = Seat | Literal["host", "spectator"]
Audience = tuple[Seat, ...] | None
EVERYONE: Final = None


class Refused(Exception):
    """A request that changed nothing. `code` may depend only on what its sender may know."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


class Command(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """Something that an actor does. Each game adds its own arguments."""

    do: str


class Timer(Struct, frozen=True):
    """At `due`, in game time, the clock sends the command `do`."""

    do: str
    due: float


S = TypeVar("S")
C = TypeVar("C", bound=Command)
E = TypeVar("E")


class Told(Struct, Generic[E], frozen=True):
    """An event, and who learns of it while the game lasts."""

    event: E
    to: Audience = EVERYONE


def hears(viewer: Viewer, audience: Audience) -> bool:
    return audience is EVERYONE or viewer in audience


class Step(Struct, Generic[S, E], frozen=True):
    """The next state, what happened on the way, and every timer that now stands."""

    state: S
    events: tuple[Told[E], ...]
    timers: tuple[Timer, ...]


class View(Struct, Generic[C], frozen=True, kw_only=True):
    """All that one viewer may know. Each game adds its own fields."""

    viewer: Viewer
    moment: int  # counts public phases, so that a command can name the one it was meant for
    choices: tuple[C, ...]
    channels: tuple[str, ...]  # the chats that this viewer may write to, the most private first
    in_play: tuple[Seat, ...]  # seats that, as far as everyone knows, may still have to act
    secrets_are_due: bool  # in this phase, a line such as "kill 3" may be a slip
    timed: bool
    deadline: float | None
    over: bool
    prompted: tuple[Seat, ...] | None = None  # who is asked to act now, where all may know that

    @property
    def may_have_a_move(self) -> tuple[Seat, ...]:
        return self.in_play if self.prompted is None else self.prompted


class SeatResult(Struct, frozen=True):
    role: str
    camp: str
    won: bool


class Outcome(Struct, frozen=True):
    ending: str
    seats: tuple[SeatResult, ...]


V = TypeVar("V", bound=View[Any])
Upgrade = Callable[[dict[str, Any]], dict[str, Any]]


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[S, C, E, V]):
    """A game as pure functions. `now` is game time: seconds that stand still during a pause."""

    start: Callable[[Any, int, float], Step[S, E]]  # setup, seed, now
    apply: Callable[[S, Actor, C, float], Step[S, E]]  # leaves the given state as it is
    view: Callable[[S, Viewer], V]
    readers: Callable[[S, str], Audience]  # who reads what is written to a chat right now
    outcome: Callable[[S], Outcome | None]
    read_command: Callable[[Any], C]  # from JSON data; raises Refused
    state_type: type[S]
    event_type: Any
    step_budget: int  # no game of bots, or of random play, needs more commands than this
    upgrades: Mapping[int, Upgrade] = field(default_factory=dict)  # format N's state to N + 1
    # Where talking is part of play: the command that a seat's line of chat also is, even if empty.
    # It is given the seats by name too.
    speech: Callable[[str, Mapping[str, Seat]], C] | None = None
    # Private commands, such as taking notes, that need no turn and are not among the choices.
    timeless: Container[str] = ()
    # A quicker way to `view` for all of a table: from the state, the spectator's view and a viewer.
    view_from_public: Callable[[S, V, Viewer], V] | None = None

    @property
    def format(self) -> int:
        return len(self.upgrades) + 1


AnyRules = Rules[Any, Any, Any, Any]
