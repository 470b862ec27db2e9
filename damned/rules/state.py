"""A game at one moment. Every field is immutable, so a shallow copy is a whole one."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from msgspec import Struct, structs

from damned.rules.board import GRID, HALL, Number
from damned.rules.cards import Card, Role
from damned.rules.commands import Command, Mark
from damned.rules.events import Claim, Event, Moved, Offer
from damned.rules.manor import Manor
from damned.rules.options import Options
from lobby.kit.rules import EVERYONE, Audience, Seat, Told


class Phase(StrEnum):
    SPEAK = "speak"
    OFFER = "offer"
    VOTE_WHOSE = "vote_whose"
    VOTE_KEY = "vote_key"
    MOVE = "move"
    DISCARD = "discard"
    WATCH = "watch"
    PARTNER = "partner"
    MERGE = "merge"
    DEFUSE = "defuse"
    THINK = "think"
    OVER = "over"


class Sighting(NamedTuple):
    seat: Seat  # whose card was watched
    card: Card
    round: int
    drawn_in: int = 0


class Hand(Struct, frozen=True):
    """What one player alone knows."""

    role: Role
    card: Card | None = None
    known: tuple[Card, ...] = ()
    marks: tuple[Mark, ...] = (Mark.UNKNOWN,) * len(GRID)  # by room
    sightings: tuple[Sighting, ...] = ()
    drawn_in: int = 0  # the round in which the card came, as all could see
    noted: tuple[int, ...] = ()  # the claims taken into the marks, by their place


class State(Struct):
    seed: int
    options: Options
    manor: Manor
    safe: Number
    hands: tuple[Hand, ...]
    decks: tuple[tuple[Card, ...], ...]  # by level, top first
    claims: tuple[Claim, ...] = ()
    spoiled: tuple[tuple[Seat, ...], ...] = ()  # who took part in each sabotaged merge or defusal
    lockings: tuple[tuple[Seat, Number], ...] = ()  # who has locked which room
    last_move: Moved | None = None

    phase: Phase = Phase.SPEAK
    moment: int = 0
    deadline: float | None = None
    room: Number = HALL  # whose turn it is
    order: tuple[Seat, ...] = ()  # of this round's speeches or moves
    turns_begun: int = 0
    deciders: tuple[Seat, ...] = ()  # all who were asked, the executor first
    targets: tuple[Seat, ...] = ()  # whom they may name
    answers: tuple[tuple[Seat, Command], ...] = ()

    idle_at: float | None = None
    has_spoken: bool = False
    offer: Offer | None = None
    grab_called: bool = False  # in the room whose turn it is
    grab_from: Seat | None = None

    def __getitem__(self, seat: Seat) -> Hand:
        return self.hands[seat - 1]

    @property
    def waiting(self) -> tuple[Seat, ...]:
        answered = dict(self.answers)
        return tuple([seat for seat in self.deciders if seat not in answered])

    @property
    def queue(self) -> tuple[Seat, ...]:
        return self.order[self.turns_begun :]


@dataclass
class Turn:
    """Applies one command to a copy of the state, and collects its events."""

    state: State
    now: float
    events: list[Told[Event]] = field(default_factory=list)

    def tell(self, event: Event, to: Audience = EVERYONE) -> None:
        self.events.append(Told(event, to))

    def ask(
        self,
        phase: Phase,
        deciders: tuple[Seat, ...],
        targets: tuple[Seat, ...] = (),
        seconds: float | None = None,
    ) -> None:
        """Begins a public phase, in which play waits for these seats."""
        state = self.state
        state.phase, state.deciders, state.targets, state.answers = phase, deciders, targets, ()
        state.deadline = self.now + (seconds or state.options.clocks.decision)
        state.moment, state.idle_at = state.moment + 1, None

    def change_manor(self, **changes: Any) -> None:
        self.state.manor = structs.replace(self.state.manor, **changes)

    def change_board(self, **changes: Any) -> None:
        self.change_manor(board=structs.replace(self.state.manor.board, **changes))

    def change_pawn(self, seat: Seat, **changes: Any) -> None:
        self.state.manor = self.state.manor.with_pawn(seat, **changes)

    def change_hand(self, seat: Seat, **changes: Any) -> None:
        hands = self.state.hands
        hand = structs.replace(hands[seat - 1], **changes)
        self.state.hands = (*hands[: seat - 1], hand, *hands[seat:])
