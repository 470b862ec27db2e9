"""What happens in a game, as facts. Sentences are made from them for each reader."""

from typing import Literal

from msgspec import Struct

from lobby.kit.rules import Seat
from werewolf.rules.card import Cause, Role
from werewolf.rules.reasons import Why

Seats = tuple[Seat, ...]
Verdict = Literal["exiled", "elected", "tied", "tied_again", "abstained", "no_votes"]


class Fact(Struct, frozen=True, tag=True):
    pass


class NightFell(Fact, frozen=True):
    day: int


class LastCall(Fact, frozen=True):
    """The host has given the night this many more seconds."""

    seconds: int


class Acted(Fact, frozen=True):
    seat: Seat
    do: str
    targets: Seats


class Learned(Fact, frozen=True):
    """A finding: `answer` is good or wolf, or a card."""

    seat: Seat
    role: Role
    target: Seat
    answer: str


class KnifeLocked(Fact, frozen=True):
    target: Seat | None


class Linked(Fact, frozen=True):
    lovers: Seats


class DayBroke(Fact, frozen=True):
    day: int
    dead: Seats
    heartbroken: Seats


class Died(Fact, frozen=True):
    seat: Seat
    cause: Cause


class Revealed(Fact, frozen=True):
    seat: Seat
    role: Role


class Armed(Fact, frozen=True):
    """A shooter shows a gun, but no card."""

    seat: Seat


class Said(Fact, frozen=True, omit_defaults=True):
    """A piece of table talk. The counts of earlier ones like it vary the wording."""

    day: int
    seat: Seat
    do: str
    target: Seat | None = None
    answer: str = ""
    why: Why | None = None
    about: Seat | None = None
    nth: int = 0
    nth_reason: int = 0
    from_the_grave: bool = False  # a report by one who claims to be the gravekeeper
    manner: str = ""  # a "counter" claim, or an intent held "too", "still" or "instead"


class Accused(Fact, frozen=True):
    """In stored games only: an accusation is now `Said`."""

    seat: Seat
    target: Seat


class Duelled(Fact, frozen=True):
    seat: Seat
    target: Seat
    won: bool


class Shot(Fact, frozen=True):
    seat: Seat
    target: Seat | None


class Voted(Fact, frozen=True):
    """An open ballot, as it is cast."""

    seat: Seat
    target: Seat | None


class Counted(Fact, frozen=True):
    """A settled vote or election. `seats` are the exiled, the elected or the tied."""

    verdict: Verdict
    seats: Seats
    ballots: tuple[tuple[Seat, Seat | None], ...]
    silent: Seats
    void: Seats
    sheriff: Seat | None


class SignupClosed(Fact, frozen=True):
    candidates: Seats


class Withdrew(Fact, frozen=True):
    seat: Seat


class Elected(Fact, frozen=True):
    seat: Seat | None


class BadgePassed(Fact, frozen=True):
    seat: Seat
    heir: Seat | None


class Ended(Fact, frozen=True):
    winner: str


Event = (
    NightFell
    | LastCall
    | Acted
    | Learned
    | KnifeLocked
    | Linked
    | DayBroke
    | Died
    | Revealed
    | Armed
    | Said
    | Accused
    | Duelled
    | Shot
    | Voted
    | Counted
    | SignupClosed
    | Withdrew
    | Elected
    | BadgePassed
    | Ended
)
