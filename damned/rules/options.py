"""What is agreed, or fixed by a script, before the deal."""

from typing import Literal

from msgspec import Struct, field

from damned.rules.board import Number, Room
from damned.rules.cards import Card, Role
from damned.rules.manor import Bomb
from lobby.kit.cast import Cast
from lobby.kit.rules import Seat


class Clocks(Struct, frozen=True):
    """In seconds."""

    speech: float = 60
    speech_per_round: float = 10
    idle: float | None = 15
    move: float = 30
    decision: float = 15
    think: float = 15


class Options(Struct, frozen=True):
    clocks: Clocks = Clocks()
    live: bool = False  # played in a room: there are notes, and all may agree to stop thinking
    guided: bool = False
    cast: Cast = field(default_factory=Cast)


class Fittings(Struct, frozen=True):
    locks: tuple[Number, ...] = ()
    locked: tuple[Number, ...] = ()
    floor_keys: tuple[Number, ...] = ()


class Setup(Struct, frozen=True):
    """What is None is drawn at random, or starts as the rules say."""

    players: int
    options: Options = Options()
    sp: bool = True
    traitor: bool | None = None  # whether there is one
    roles: tuple[Role, ...] | None = None
    rooms: tuple[Room | None, ...] | None = None
    fittings: Fittings | None = None
    safe: Number | None = None
    decks: tuple[tuple[Card, ...] | None, ...] = (None, None, None)
    round: int = 1
    phase: Literal["speak", "move", "time"] = "speak"
    at: tuple[Number, ...] | None = None
    clues: tuple[Card | None, ...] | None = None
    cured: tuple[Seat, ...] = ()
    keys: tuple[Seat, ...] = ()
    bomb: Bomb | None = None
