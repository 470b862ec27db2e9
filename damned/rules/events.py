"""What happens in a game, as facts. These are stored: add kinds, or fields with defaults."""

from typing import Literal

from msgspec import Struct

from damned.rules.board import Floorplan, Function, Number
from damned.rules.cards import Card, Role, ruled_out_by
from damned.rules.commands import KeyUse, Topic
from damned.rules.manor import Bomb, Manor
from damned.rules.talk import ABOUT_A_CARD, DESTINATIONS, EXCUSES, Why
from lobby.kit.rules import Seat

Result = Literal["victims", "traitor", "ex", "ex_and_traitor", "nobody"]


class Claim(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """Something that a player said. It need not be true."""

    seat: Seat
    round: int
    topic: Topic
    subject: Card | None = None
    dangerous: tuple[Number, ...] = ()  # these three are spoken notes
    suspect: tuple[Number, ...] = ()  # or the rooms that an opinion calls unsafe
    unknown: tuple[Number, ...] = ()
    why: Why | None = None
    partner: Seat | None = None

    @property
    def destination(self) -> Number | None:
        """Where the speaker means to end this round."""
        if self.topic not in DESTINATIONS or not isinstance(self.subject, int):
            return None
        is_aside = self.why in EXCUSES or (self.partner and self.topic is Topic.HEADING)
        return None if is_aside else self.subject

    def rules_out(self, board: Floorplan) -> tuple[Number, ...]:
        if self.topic in ABOUT_A_CARD and self.subject is not None:
            return ruled_out_by(self.subject, board)
        return self.dangerous


class Offer(Struct, frozen=True):
    seat: Seat
    target: Seat
    is_gift: bool
    note: str = ""


class Happening(Struct, frozen=True, tag=True): ...


class Dealt(Happening, frozen=True):
    manor: Manor


class StageBegan(Happening, frozen=True):
    round: int
    stage: Literal["speak", "move", "execute"]
    is_last: bool = False


class Claimed(Happening, frozen=True):
    number: int
    claim: Claim
    rules_out: tuple[Number, ...]
    repeats: int = 0  # goes up with each claim of its kind, so that its wording can differ
    answers: Seat | None = None  # whose question
    accepts: bool = False  # its partner's invitation
    instead_of: Number | None = None  # the speaker's earlier room, which this takes back
    in_topic: int = 0  # the earlier claims on its topic, whatever their reasons
    again: bool = False  # the speaker's last opinion on this topic was the same
    unsure: bool = False  # read from typed words that may have meant something else


class ClaimsRanOut(Happening, frozen=True):
    """A typed line held more claims than its speech had left."""

    seat: Seat
    dropped: int


class WaitClosed(Happening, frozen=True):
    """By the host. What follows is as if the time had run out."""


class SpeechEnded(Happening, frozen=True):
    """Told unless the speaker said something and then finished."""

    seat: Seat
    why: Literal["silent", "idle", "timeout"]


class Offered(Happening, frozen=True):
    offer: Offer


class Answered(Happening, frozen=True):
    offer: Offer
    yes: bool
    timed_out: bool


class GrabCalled(Happening, frozen=True):
    seat: Seat
    room: Number


class Counted(Happening, frozen=True):
    holder: Seat | None  # None while the ballot is on whose key to grab
    ballots: tuple[tuple[Seat, Seat | None], ...]
    chosen: Seat | None


class Moved(Happening, frozen=True):
    seat: Seat
    route: tuple[Number, ...]
    key: KeyUse | None
    timed_out: bool


class Fogged(Happening, frozen=True):
    seats: tuple[Seat, ...]  # who had been cured


class FogLifted(Happening, frozen=True): ...


class KeyFound(Happening, frozen=True):
    room: Number
    seat: Seat | None  # None if all there have keys


class Skipped(Happening, frozen=True):
    room: Number
    function: Function
    why: str
    crew_needed: int | None = None


class Passed(Happening, frozen=True):
    """The room goes to whoever is next in it."""

    room: Number
    function: Function
    seat: Seat
    why: str


class MissedOut(Happening, frozen=True):
    """The room was used before their turn in it came."""

    room: Number
    function: Function
    seats: tuple[Seat, ...]


class Cured(Happening, frozen=True):
    room: Number
    seat: Seat


class Drew(Happening, frozen=True):
    room: Number
    seat: Seat


class Discarded(Happening, frozen=True):
    room: Number
    seat: Seat
    level: int


class Watched(Happening, frozen=True):
    room: Number
    seat: Seat
    target: Seat


class Saw(Happening, frozen=True):
    """Told to that seat alone."""

    seat: Seat
    card: Card
    rules_out: tuple[Number, ...]


class Decided(Happening, frozen=True):
    """Told to that seat alone."""

    seat: Seat
    sabotage: bool


class MergeBegan(Happening, frozen=True):
    room: Number
    function: Function
    seat: Seat
    partner: Seat
    level: int


class Merged(Happening, frozen=True):
    function: Function
    seat: Seat
    partner: Seat
    level: int | None  # None if it failed


class DefusalBegan(Happening, frozen=True):
    crew: tuple[Seat, ...]


class Defusal(Happening, frozen=True):
    result: Literal["success", "ambush", "failure"]
    bomb: Bomb


class Thinking(Happening, frozen=True):
    decks: tuple[int, ...]
    crew_needed: int | None


class Ended(Happening, frozen=True):
    result: Result
    safe: Number
    roles: tuple[Role, ...]
    escaped: tuple[Seat, ...]
    needed: int
    winners: tuple[Seat, ...]


Event = (
    Dealt
    | StageBegan
    | Claimed
    | ClaimsRanOut
    | WaitClosed
    | SpeechEnded
    | Offered
    | Answered
    | GrabCalled
    | Counted
    | Moved
    | Fogged
    | FogLifted
    | KeyFound
    | Skipped
    | Passed
    | MissedOut
    | Cured
    | Drew
    | Discarded
    | Watched
    | Saw
    | Decided
    | MergeBegan
    | Merged
    | DefusalBegan
    | Defusal
    | Thinking
    | Ended
)
