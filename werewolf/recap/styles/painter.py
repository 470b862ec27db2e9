"""The order in which a page is painted, and the small parts that every style uses."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, NamedTuple, TypeVar

from PIL import ImageEnhance

from pictures.drawing import art
from pictures.drawing.shapes import Box
from pictures.drawing.sheet import Sheet
from pictures.drawing.text import Pen, fit, fits, width_of
from werewolf.display import roles
from werewolf.recap.content import (
    Ballot,
    Chart,
    Fate,
    Note,
    Overview,
    Person,
    Pile,
    RecapPage,
    Section,
)

WIDTH = 1080
CENTRE = WIDTH // 2
ROUND = WIDTH  # as a radius
SEAT_WIDTH, SEAT_GAP = 40, 10
MOOD_ICONS = {"night": "moon", "day": "sun", "vote": "ballot"}

T = TypeVar("T")


class Palette(NamedTuple):
    ground: str
    panel: str
    line: str
    ink: str
    muted: str
    accent: str
    camps: Mapping[str, str]

    @property
    def death(self) -> str:
        return self.camps["wolf"]

    def of(self, camp: str) -> str:
        return self.camps.get(camp, self.ink)


def in_rows(items: Sequence[T], across: int) -> Iterator[Sequence[T]]:
    return (items[start : start + across] for start in range(0, len(items), across))


class Painter(ABC):
    """Paints one page from the top down. `y` is how far it has come."""

    colours: ClassVar[Palette]
    margin: ClassVar[int]
    serif: ClassVar[bool] = False
    avatar_radius: ClassVar[int] = ROUND

    def __init__(self) -> None:
        self.sheet = Sheet(WIDTH, self.colours.ground)
        self.left, self.right = self.margin, WIDTH - self.margin
        self.width = self.right - self.left
        self.y = 0

    def paint(self, page: RecapPage) -> Sheet:
        self.head(page)
        if isinstance(page.body, Chart):
            self.chart(page.body)
            self.notes(page.body.footnotes)
        elif isinstance(page.body, Overview):
            self.overview(page.body)
        else:
            for section in page.body:
                self.heading(section)
                self.notes(section.opening)
                if section.actions:
                    self.actions(section)
                if section.piles:
                    self.totals(section.piles)
                if section.closing:
                    self.outcome(section.closing)
        self.foot(page)
        self.sheet.height = self.y
        with self.sheet.behind():
            self.backdrop(Box(0, 0, WIDTH, self.y))
        return self.sheet

    @abstractmethod
    def backdrop(self, page: Box) -> None: ...

    @abstractmethod
    def head(self, page: RecapPage) -> None: ...

    @abstractmethod
    def foot(self, page: RecapPage) -> None: ...

    @abstractmethod
    def chart(self, chart: Chart) -> None: ...

    @abstractmethod
    def overview(self, overview: Overview) -> None: ...

    @abstractmethod
    def heading(self, section: Section) -> None: ...

    @abstractmethod
    def actions(self, section: Section) -> None: ...

    @abstractmethod
    def totals(self, piles: Sequence[Pile]) -> None: ...

    @abstractmethod
    def outcome(self, notes: Sequence[Note]) -> None: ...

    def pen(self, size: int, colour: str = "", bold: bool = False) -> Pen:
        return Pen(size, colour or self.colours.ink, bold, self.serif)

    def band(self, height: int, gap: int = 0) -> Box:
        """Takes the next strip of the page."""
        box = Box(self.left, self.y, self.width, height)
        self.y += height + gap
        return box

    def grid(
        self, items: Sequence[T], across: int, height: int, gap: int
    ) -> Iterator[tuple[T, Box]]:
        width = (self.width + gap) // across - gap
        for row in in_rows(items, across):
            band = self.band(height, gap)
            for column, item in enumerate(row):
                yield item, Box(band.x + column * (width + gap), band.y, width, height)

    def text_line(self, words: str, pen: Pen, height: int, gap: int = 0) -> None:
        """Takes the next strip of the page for one line of text."""
        self.sheet.write(words, self.left, self.band(height, gap).middle, pen, self.width)

    def notes(self, notes: Sequence[Note]) -> None:
        self.sentences(notes, self.pen(28, self.colours.muted), self.colours.muted, indent=4)
        self.y += 12 * bool(notes)

    def sentences(self, notes: Sequence[Note], pen: Pen, icon_colour: str, indent: int) -> None:
        for note in notes:
            self.y += 6
            x = self.left + indent
            self.sheet.icon(note.icon, x, self.y + pen.leading // 2, pen.size + 4, icon_colour)
            x += pen.size + 20
            self.y = self.sheet.paragraph(note.text, x, self.y, pen, self.right - indent - x) + 6

    def face(self, subject: Person | Note, box: Box) -> None:
        colours = self.colours
        if isinstance(subject, Person):
            pen = self.pen(0, bold=True)
            radius = self.avatar_radius
            self.sheet.avatar(subject.avatar, subject.seat, box, radius, pen, colours.line)
        else:
            self.sheet.fill(box, colours.line, self.avatar_radius)
            size = box.width * 9 // 16
            self.sheet.icon(subject.icon, box.centre - size // 2, box.middle, size, colours.ink)

    def seat(self, person: Person, x: int, middle: int) -> int:
        """The number that goes with every name. Gives where the name may start."""
        box = Box(x, middle - 17, SEAT_WIDTH, 34)
        self.sheet.fill(box, self.colours.ink, min(self.avatar_radius, 10))
        pen = Pen(24, self.colours.panel, bold=True)
        self.sheet.write(str(person.seat), box.centre, middle, pen, box.width, "centre")
        return box.right + SEAT_GAP

    def name(self, subject: Person | Note, x: int, middle: int, right: int, size: int = 30) -> None:
        """Seat and name, on two small lines if the name is long."""
        if isinstance(subject, Person):
            x = self.seat(subject, x, middle)
        words = subject.name if isinstance(subject, Person) else subject.text
        self.sheet.squeeze(words, x, middle, self.pen(size, bold=True), right - x)

    def person(self, subject: Person | Note, box: Box, size: int) -> None:
        """Avatar, seat and name, with the card beneath them once it is known."""
        self.face(subject, Box(box.x, box.middle - size // 2, size, size))
        x = box.x + size + 14
        if isinstance(subject, Person) and subject.role:
            self.name_over(subject, subject.role, x, box.middle, box.right)
        else:
            self.name(subject, x, box.middle, box.right)

    def name_over(self, person: Person, card: str, x: int, middle: int, right: int) -> None:
        short = fits(person.name, self.pen(30, bold=True), right - x - SEAT_WIDTH - SEAT_GAP)
        self.name(person, x, middle - (18 if short else 15), right)
        pen = self.pen(26 if short else 24, self.colours.of(person.camp))
        self.sheet.write(card, x, middle + (21 if short else 29), pen, right - x)

    def voter(self, ballot: Ballot, box: Box, size: int) -> None:
        if not ballot.weight:
            self.person(ballot.voter, box, size)
            return
        self.face(ballot.voter, Box(box.x, box.middle - size // 2, size, size))
        x = self.seat(ballot.voter, box.x + size + 14, box.middle)
        pen = self.pen(28, bold=True)
        self.sheet.write(ballot.voter.name, x, box.middle - 17, pen, box.right - x)
        self.weight(ballot.weight, x + 38, box.middle + 17)

    def weight(self, mark: str, centre: int, middle: int) -> None:
        """Draws the weight beside the sheriff's ballot."""
        box = Box(centre - 38, middle - 15, 76, 30)
        self.sheet.fill(box, self.colours.accent, min(self.avatar_radius, 17))
        pen = Pen(24, self.colours.panel, bold=True)
        self.sheet.write(mark, centre, middle, pen, box.width, "centre")

    def captioned(self, icon: str, words: str, box: Box, pen: Pen, centred: bool = False) -> None:
        """An icon, and words beside it."""
        lead = pen.size + 10
        spare = box.width - lead - width_of(*fit(words, pen, box.width - lead))
        x = box.x + spare // 2 * centred
        self.sheet.icon(icon, x, box.middle, pen.size + 2, pen.colour)
        self.sheet.squeeze(words, x + lead, box.middle, pen, box.width - lead)

    def card(self, fate: Fate, x: int, y: int, width: int, radius: int) -> Box:
        """Draws the role's card, faded if its holder died."""
        picture = art.picture(roles.picture(fate.person.card), width)
        if not fate.alive:
            picture = ImageEnhance.Color(picture).enhance(0.35)
        self.sheet.paste(picture, x, y, radius)
        return Box(x, y, *picture.size)

    def honours(self, fate: Fate, right: int, top: int) -> None:
        """Draws the lover's and sheriff's icons down the side of a card."""
        for number, honour in enumerate(fate.honours):
            box = Box(right - 44, top + number * 50, 44, 44)
            colour = self.colours.camps["lovers"] if honour.icon == "heart" else self.colours.accent
            self.sheet.fill(box, colour, ROUND)
            self.sheet.icon(honour.icon, box.x + 7, box.middle, 30, self.colours.panel)

    def end(self, fate: Fate, x: int, middle: int, width: int) -> None:
        """Writes when and how they died, or that they survived, on two lines if need be."""
        pen = self.pen(24, self.colours.camps["good"] if fate.alive else self.colours.muted)
        both = " · ".join(filter(None, (fate.when, fate.end)))
        if fits(both, pen, width):
            self.sheet.write(both, x, middle, pen._replace(bold=fate.alive), width)
        elif fits(fate.end, pen, width):
            self.sheet.write(fate.when, x, middle - 14, pen, width)
            self.sheet.write(fate.end, x, middle + 14, pen, width)
        else:
            self.sheet.squeeze(both, x, middle, pen, width)
