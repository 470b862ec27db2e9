"""What a recap says, in one language, for pictures, text and HTML alike."""

from typing import Literal

from django.utils.safestring import SafeString
from msgspec import Struct

from damned.display.board import Picture, Tile
from damned.display.layout import Spot
from damned.recap.trails import Trail, outline, sign
from damned.rules.cards import Role
from lobby.display.recap_pages import PageContent
from lobby.games import Face
from lobby.kit.rules import Seat

Tone = Literal["good", "bad", "plain"]  # for the victims


class Person(Struct, frozen=True):
    seat: Seat
    face: Face
    name: str
    label: str  # seat and name, as they stand in a sentence
    role: Role
    role_name: str
    colour: str  # of their route


class Sentence(Struct, frozen=True):
    text: str
    html: SafeString


class Fate(Struct, frozen=True):
    person: Person
    end: str
    tone: Tone
    won: bool


class Overview(Struct, frozen=True):
    ending: str
    summary: str
    won: str
    caption: str
    board: Picture
    trails: tuple[Trail, ...]
    fates: tuple[Fate, ...]


class Stop(Struct, frozen=True):
    """Where one round's move ended, and what came of it."""

    round: int
    tile: Tile
    place: str
    brought: tuple[str, ...]
    tone: Tone
    is_idle: bool

    @property
    def told(self) -> str:
        return " · ".join(self.brought)


class Journey(Struct, frozen=True):
    fate: Fate
    trail: Trail
    stops: tuple[Stop, ...]

    @property
    def trails(self) -> tuple[Trail, ...]:
        return (self.trail,)


class Routes(Struct, frozen=True):
    title: str
    caption: str
    board: Picture
    journeys: tuple[Journey, ...]


class Point(Struct, frozen=True):
    """A turning point, or one way in which the escape went."""

    title: str
    art: str
    tone: Tone
    sentence: Sentence
    people: tuple[Person, ...] = ()
    when: str = ""


class Deduction(Struct, frozen=True):
    """What the victims' cards, taken together, said of one room."""

    tile: Tile
    state: Literal["safe", "open", "out"]
    note: str
    label: str


class Turns(Struct, frozen=True):
    title: str
    points: tuple[Point, ...]


class Escape(Struct, frozen=True):
    title: str
    points: tuple[Point, ...]
    deductions_title: str
    deductions_caption: str
    deductions: tuple[Deduction, ...]


class Recap(Struct, frozen=True):
    overview: Overview
    turns: Turns
    escape: Escape
    routes: Routes

    @property
    def lit(self) -> str:
        assert self.routes.board.safe is not None
        return outline(self.routes.board.safe)

    @property
    def signs(self) -> list[tuple[Tile, Spot]]:
        return [(tile, sign(tile.number)) for tile in self.routes.board.tiles]


Body = Overview | Routes | tuple[Turns | Escape, ...]
RecapPage = PageContent[Body]
