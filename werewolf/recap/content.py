"""What a recap or a vote chart says, in one language, for pictures, text and HTML alike."""

from typing import Literal

from msgspec import Struct

from lobby.display.recap_pages import PageContent
from lobby.kit.rules import Seat

Mood = Literal["night", "day", "vote"]


class Person(Struct, frozen=True):
    """The card and its camp are empty while the game lasts."""

    seat: Seat
    name: str
    label: str  # seat and name, as they stand in a sentence
    avatar: str
    card: str = ""
    role: str = ""
    camp: str = ""  # the card's camp, even if cupid changed the player's
    camp_name: str = ""


class Note(Struct, frozen=True):
    icon: str
    text: str


class Fate(Struct, frozen=True):
    person: Person
    camp: str  # at the end
    camp_name: str
    alive: bool
    end: str  # survived, or the cause of death
    when: str
    won: bool
    honours: tuple[Note, ...]


class Overview(Struct, frozen=True):
    title: str
    winner: str
    ending: str
    summary: str
    won: str
    columns: tuple[str, str, str]
    fates: tuple[Fate, ...]


class ActionRow(Struct, frozen=True):
    """Who did what to whom, and the result. For the wolves' joint kill the actor is a Note."""

    actor: Person | Note
    icon: str
    verb: str
    targets: tuple[Person, ...] = ()
    result: str = ""
    tone: str = ""  # the camp whose colour the result takes
    fatal: bool = False


class Ballot(Struct, frozen=True):
    voter: Person
    weight: str = ""  # the sheriff's


class Pile(Struct, frozen=True):
    """The ballots for one player, or those that went to nobody for one reason."""

    target: Person | Note
    ballots: tuple[Ballot, ...]
    weight: float
    figure: str
    amount: str  # the figure with its unit
    leads: bool = False


class Section(Struct, frozen=True):
    mood: Mood
    title: str
    columns: tuple[str, str, str, str]
    opening: tuple[Note, ...] = ()
    piles: tuple[Pile, ...] = ()
    actions: tuple[ActionRow, ...] = ()
    closing: tuple[Note, ...] = ()


class Recap(Struct, frozen=True):
    title: str
    overview: Overview
    sections: tuple[Section, ...]


class Chart(Struct, frozen=True):
    title: str
    verdict: Note
    columns: tuple[str, str, str]
    piles: tuple[Pile, ...]
    apart: tuple[Pile, ...]  # abstained, silent and void
    footnotes: tuple[Note, ...]


Body = Chart | Overview | tuple[Section, ...]
RecapPage = PageContent[Body]


def label_of(subject: Person | Note) -> str:
    return subject.label if isinstance(subject, Person) else subject.text
