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


class BaseEvent(Struct, frozen=True, tag=True): ...


class Dealt(BaseEvent, frozen=True):
    manor: Manor


class StageBegan(BaseEvent, frozen=True):
    round: int
    stage: Literal["speak", "move", "execute"]
    is_last: bool = False


class Claimed(BaseEvent, frozen=True):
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


class ClaimsRanOut(BaseEvent, frozen=True):
    """A typed line held more claims than its speech had left."""

    seat: Seat
    dropped: int


class WaitClosed(BaseEvent, frozen=True):
    """By the host. What follows is as if the time had run out."""


class SpeechEnded(BaseEvent, frozen=True):
    """Told unless the speaker said something and then finished."""

    seat: Seat
    why: Literal["silent", "idle", "timeout"]


class Offered(BaseEvent, frozen=True):
    offer: Offer


class Answered(BaseEvent, frozen=True):
    offer: Offer
    yes: bool
    timed_out: bool


class GrabCalled(BaseEvent, frozen=True):
    seat: Seat
    room: Number


class Counted(BaseEvent, frozen=True):
    holder: Seat | None  # None while the ballot is on whose key to grab
    ballots: tuple[tuple[Seat, Seat | None], ...]
    chosen: Seat | None


class Moved(BaseEvent, frozen=True):
    seat: Seat
    route: tuple[Number, ...]
    key: KeyUse | None
    timed_out: bool


class Fogged(BaseEvent, frozen=True):
    seats: tuple[Seat, ...]  # who had been cured


class FogLifted(BaseEvent, frozen=True): ...


class KeyFound(BaseEvent, frozen=True):
    room: Number
    seat: Seat | None  # None if all there have keys


class Skipped(BaseEvent, frozen=True):
    room: Number
    function: Function
    why: str
    crew_needed: int | None = None


class Passed(BaseEvent, frozen=True):
    """The room goes to whoever is next in it."""

    room: Number
    function: Function
    seat: Seat
    why: str


class MissedOut(BaseEvent, frozen=True):
    """The room was used before their turn in it came."""

    room: Number
    function: Function
    seats: tuple[Seat, ...]


class Cured(BaseEvent, frozen=True):
    room: Number
    seat: Seat


class Drew(BaseEvent, frozen=True):
    room: Number
    seat: Seat


class Discarded(BaseEvent, frozen=True):
    room: Number
    seat: Seat
    level: int


class Watched(BaseEvent, frozen=True):
    room: Number
    seat: Seat
    target: Seat


class Saw(BaseEvent, frozen=True):
    """Told to that seat alone."""

    seat: Seat
    card: Card
    rules_out: tuple[Number, ...]


class Decided(BaseEvent, frozen=True):
    """Told to that seat alone."""

    seat: Seat
    sabotage: bool


class MergeBegan(BaseEvent, frozen=True):
    room: Number
    function: Function
    seat: Seat
    partner: Seat
    level: int


class Merged(BaseEvent, frozen=True):
    function: Function
    seat: Seat
    partner: Seat
    level: int | None  # None if it failed


class DefusalBegan(BaseEvent, frozen=True):
    crew: tuple[Seat, ...]


class Defusal(BaseEvent, frozen=True):
    result: Literal["success", "ambush", "failure"]
    bomb: Bomb


class Thinking(BaseEvent, frozen=True):
    decks: tuple[int, ...]
    crew_needed: int | None


class Ended(BaseEvent, frozen=True):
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
