"""A page that fills from the top down, and the small parts that its sections share."""

from PIL import Image

from damned.display.board import Tile
from damned.recap.content import Person, RecapPage
from damned.recap.pictures.manor import piece
from damned.recap.pictures.palettes import DUSK, Palette
from pictures.drawing.shapes import Box
from pictures.drawing.sheet import Sheet
from pictures.drawing.text import Pen

WIDTH, MARGIN = 1080, 40
LEFT, CENTRE, RIGHT, INNER = MARGIN, WIDTH // 2, WIDTH - MARGIN, WIDTH - 2 * MARGIN
RADIUS, GAP = 20, 14


class Canvas:
    def __init__(self, colours: Palette) -> None:
        self.colours, self.sheet, self.y = colours, Sheet(WIDTH, colours.ground), 0

    def head(self, page: RecapPage) -> None:
        pen = Pen(28, self.colours.muted)
        self.sheet.write(page.header, LEFT, 56, pen, INNER - 150)
        self.sheet.write(page.number, RIGHT, 56, pen, 120, "right")
        self.sheet.fill(Box(LEFT, 90, INNER, 2), self.colours.line)
        self.y = 92

    def finish(self, page: RecapPage) -> Sheet:
        pen = Pen(30, self.colours.accent, serif=True)
        taken = self.sheet.write(page.hall, CENTRE, self.y + 42, pen, INNER, "centre")
        reach = (INNER - taken) // 2 - 24
        for x in (LEFT, RIGHT - reach):
            self.sheet.fill(Box(x, self.y + 42, reach, 2), self.colours.line)
        self.sheet.height = self.y + 96
        return self.sheet

    def heading(self, title: str, caption: str = "") -> None:
        pen = Pen(52, self.colours.accent, bold=True, serif=True)
        self.sheet.write(title, LEFT, self.y + 58, pen, INNER)
        self.y += 108
        if caption:
            pen = Pen(28, self.colours.muted)
            self.y = self.sheet.paragraph(caption, LEFT, self.y - 8, pen, INNER) + 18

    def panel(self, box: Box) -> None:
        """Goes under what has been drawn, since the content decides its height."""
        with self.sheet.behind():
            self.sheet.fill(box, self.colours.line, RADIUS)
            self.sheet.fill(box.inset(2), self.colours.panel, RADIUS - 2)

    def piece(self, name: str, x: int, middle: int, size: int, strength: float = 1) -> None:
        """One of the game's pictures on a panel, centred in a square."""
        picture = piece(name, size * 3 // 4 if name.startswith("clues/") else size)
        backed = Image.new("RGB", picture.size, self.colours.panel)
        backed.paste(picture, mask=picture.getchannel("A").point(lambda v: round(v * strength)))
        self.sheet.paste(backed, x + (size - picture.width) // 2, middle - picture.height // 2)

    def plaque(self, tile: Tile, x: int, middle: int, size: int, strength: float = 1) -> None:
        self.piece(f"plaques/{tile.colour}", x, middle, size, strength)
        pen = Pen(size * (50 if tile.number > 9 else 58) // 100, DUSK, bold=True)
        self.sheet.write(str(tile.number), x + size // 2, middle, pen, size, "centre")

    def badge(self, number: int, box: Box, colour: str, radius: int) -> None:
        self.sheet.fill(box, DUSK, radius)
        self.sheet.fill(box.inset(2), colour, radius - 2)
        pen = Pen(box.height * 2 // 3, DUSK, bold=True)
        self.sheet.write(str(number), box.centre, box.middle, pen, box.width, "centre")

    def avatar(self, person: Person, box: Box) -> None:
        pen, ground = Pen(0, self.colours.ink, bold=True), self.colours.line
        self.sheet.avatar(person.face.avatar, person.seat, box, box.width, pen, ground)

    def name(self, person: Person, x: int, middle: int, right: int, size: int) -> None:
        """After the seat's number, in the colour of its route."""
        self.badge(person.seat, Box(x, middle - 20, 40, 40), person.colour, 11)
        pen = Pen(size, self.colours.ink, bold=True)
        self.sheet.squeeze(person.name, x + 50, middle, pen, right - x - 50)
