"""The all-knowing state of a game, and the working copy that a command changes."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from msgspec import Struct

from lobby.kit.rules import EVERYONE, Seat, Told
from werewolf.rules.card import CARDS, Camp, Card, Cause, Role
from werewolf.rules.commands import Command
from werewolf.rules.events import Event, Learned, Revealed, Said
from werewolf.rules.options import Options

# Keys of `Player.memory`: the seat last named, and the seat really hit, which no view has.
LAST_TARGET, LAST_HIT = "last_target", "last_hit"


class Phase(StrEnum):
    NIGHT = "night"
    SIGNUP = "signup"
    CAMPAIGN = "campaign"
    ELECTION = "election"
    DAY = "day"
    VOTE = "vote"
    SHOT = "shot"
    BADGE = "badge"
    LAST_WORDS = "last_words"
    OVER = "over"


class Death(Struct, frozen=True):
    cause: Cause
    day: int
    at_dawn: bool


class Player(Struct, omit_defaults=True):
    role: Role
    camp: Camp
    death: Death | None = None
    revealed: bool = False
    armed: bool = False  # it has shown a gun in place of its card
    findings: tuple[tuple[Seat, str], ...] = ()
    memory: dict[str, tuple[Seat, ...]] = {}  # whatever else its card keeps

    @property
    def card(self) -> Card:
        return CARDS[self.role]

    @property
    def last_target(self) -> Seat | None:
        return self.memory.get(LAST_TARGET, (None,))[0]

    @property
    def last_hit(self) -> Seat | None:
        return self.memory.get(LAST_HIT, (None,))[0]

    @property
    def potions(self) -> list[str]:
        return [potion for potion in self.card.potions if potion not in self.memory]

    @property
    def has_vote(self) -> bool:
        return self.death is None and not (self.revealed and self.card.survives_exile)


class Night(Struct, omit_defaults=True):
    fell_at: float = 0
    held_until: float | None = None
    early: float = 0  # the length of the early stage, if the board has one
    early_held: bool = False  # it stays open even with nobody awaited
    acts: dict[Seat, Command] = {}
    picks: dict[Seat, Seat] = {}
    knife_closed: bool = False
    knife: Seat | None = None
    reminders: int = 0
    last_count: int | None = None


class Poll(Struct, omit_defaults=True):
    """The ballots of an open vote or election. None is an abstention."""

    ballots: dict[Seat, Seat | None] = {}
    void: list[Seat] = []


class Race(Struct, omit_defaults=True):
    """The election of a sheriff."""

    answered: list[Seat] = []
    ran: list[Seat] = []
    standing: list[Seat] = []
    tied_before: bool = False


class Stance(Struct, frozen=True, array_like=True):
    """A public move against a player: an accusation, or a ballot in a settled vote."""

    day: int
    seat: Seat
    target: Seat
    spoken: bool


class Aftermath(Struct, omit_defaults=True):
    """What the dead still owe, and where play goes once they have paid it."""

    then: Literal["day", "night", "resume"]
    shooters: list[Seat] = []
    last_words: list[Seat] = []
    interrupted: Phase | None = None
    time_left: float | None = None


class State(Struct, omit_defaults=True):
    seed: int
    options: Options
    players: list[Player]
    night: Night
    poll: Poll
    race: Race
    aftermath: Aftermath
    phase: Phase = Phase.NIGHT
    moment: int = 0
    deadline: float | None = None
    day: int = 0
    lovers: tuple[Seat, ...] = ()
    sheriff: Seat | None = None
    pk: list[Seat] | None = None  # None until a tie; the dead leave it, so it may be empty
    speakers: list[Seat] = []
    ready: list[Seat] = []
    stances: list[Stance] = []
    talk: list[Said] = []
    spared: list[Seat] = []  # shown by a lost duel to be no wolves
    winner: str | None = None

    def __getitem__(self, seat: Seat) -> Player:
        return self.players[seat - 1]

    @property
    def seats(self) -> range:
        return range(1, len(self.players) + 1)

    @property
    def living(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players, 1) if player.death is None]

    def alive(self, seat: Seat) -> bool:
        return self.players[seat - 1].death is None

    def others(self, seat: Seat) -> list[Seat]:
        return [other for other in self.living if other != seat]

    def living_in(self, roles: Container[Role]) -> list[Seat]:
        return [
            seat
            for seat, player in enumerate(self.players, 1)
            if player.role in roles and player.death is None
        ]

    @property
    def accusations(self) -> dict[Seat, Seat]:
        """Today's."""
        return {s.seat: s.target for s in self.stances if s.spoken and s.day == self.day}


@dataclass
class Turn:
    """One command in progress: a private copy of the state, and the events so far."""

    state: State
    now: float
    events: list[Told[Event]] = field(default_factory=list)

    def announce(self, event: Event) -> None:
        self.events.append(Told(event, EVERYONE))

    def whisper(self, event: Event, to: Iterable[Seat]) -> None:
        self.events.append(Told(event, tuple(sorted(set(to)))))

    def learn(self, seat: Seat, target: Seat, answer: str) -> None:
        self.state[seat].findings += ((target, answer),)
        self.whisper(Learned(seat, self.state[seat].role, target, answer), [seat])

    def reveal(self, seat: Seat) -> None:
        self.state[seat].revealed = True
        self.announce(Revealed(seat, self.state[seat].role))

    def enter(self, phase: Phase, seconds: float | None) -> None:
        """Begins a public phase, or the next speech of one."""
        state = self.state
        state.phase = phase
        state.moment += 1
        state.deadline = self.now + seconds if state.options.timed and seconds is not None else None
