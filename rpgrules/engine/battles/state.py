"""A duel as a game stores it."""

from typing import Literal

from msgspec import Struct

from rpgrules.engine.dice import Dice
from rpgrules.engine.state import Character

Form = Literal["menu", "cards"]


class Move(Struct, frozen=True, omit_defaults=True):
    """Also a card, unless it ends the turn."""

    do: Literal["attack", "guard", "skill", "end_turn"]
    skill: str | None = None


ATTACK, GUARD, END_TURN = Move("attack"), Move("guard"), Move("end_turn")


class Fighter(Struct, frozen=True, omit_defaults=True):
    character: Character
    guarding: bool = False  # the next hit is halved
    hand: tuple[Move, ...] = ()
    deck: tuple[Move, ...] = ()
    discards: tuple[Move, ...] = ()


class Event(Struct, frozen=True, omit_defaults=True):
    round: int
    side: int
    move: Move
    amount: int = 0
    halved: bool = False
    stunned: bool = False  # the move's target now is; for END_TURN, the turn was lost to stun


class Battle(Struct, frozen=True):
    """The dice and the order of the decks foretell the game, so keep them from a player."""

    form: Form
    fighters: tuple[Fighter, Fighter]
    dice: Dice
    side: int = 0  # whose turn it is
    round: int = 1
    over: bool = False
    winner: int | None = None  # None in a battle that is over is a draw
    log: tuple[Event, ...] = ()

    @property
    def actor(self) -> Fighter:
        return self.fighters[self.side]

    @property
    def opponent(self) -> Fighter:
        return self.fighters[1 - self.side]
