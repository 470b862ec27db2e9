"""Parchment file: a framed dossier in a serif hand, with a timeline, ballot slips and stamps."""

from collections.abc import Sequence
from functools import cache
from math import ceil
from random import Random

from PIL import Image, ImageDraw

from pictures.drawing import shapes, text
from pictures.drawing.shapes import Box
from pictures.drawing.text import Pen
from werewolf.recap.content import ActionRow, Chart, Fate, Note, Overview, Pile, RecapPage, Section
from werewolf.recap.styles.painter import MOOD_ICONS, ROUND, WIDTH, Painter, Palette, in_rows

SEAL, SEPIA, SCORCH = "#9c2b1f", "#7a5a34", "#cfb078"
FIBRES = ("#e2cfa3", "#dfca9c", "#f2e4c2")
AGED_EDGE = ("#d3b680", "#dabf8c", "#e0c898", "#e5d0a3", "#e9d7ac")
TILE = 360
PHOTO_CORNERS = (((0, 0), (1, 0), (0, 1)), ((1, 1), (1, 0), (0, 1)))
SLASH = ((0, 0.72), (0.97, 0.16), (1, 0.28), (0.03, 0.84))


@cache
def _parchment(ground: str) -> Image.Image:
    """Sparse and in few tones, since true noise would make every file many times larger."""
    chance, tile = Random(0), Image.new("RGB", (TILE, TILE), ground)
    draw = ImageDraw.Draw(tile)
    for _ in range(420):
        x, y = chance.randrange(TILE), chance.randrange(TILE)
        end = x + chance.randint(-11, 11), y + chance.randint(-4, 4)
        draw.line([(x, y), end], chance.choice(FIBRES))
    return tile


@cache
def _stamp(words: str) -> Image.Image:
    mask = shapes.outline(116, 58, 8, 4)
    words, pen = text.fit(words, Pen(32, "white", bold=True, serif=True), 96)
    text.write(mask, words, (mask.width - text.width_of(words, pen)) // 2, mask.height // 2, pen)
    return mask.rotate(12, Image.Resampling.BICUBIC, expand=True)


class Paper(Painter):
    colours = Palette(
        ground="#ecdcb4",
        panel="#f8efd6",
        line="#c9b183",
        ink="#33230f",
        muted="#6b5230",
        accent=SEAL,
        camps={"good": "#1f5c45", "wolf": SEAL, "fox": "#8f4a00", "lovers": "#942a66"},
    )
    margin = 72
    serif = True
    avatar_radius = 4

    def backdrop(self, page: Box) -> None:
        for y in range(0, page.height, TILE):
            for x in range(0, WIDTH, TILE):
                self.sheet.paste(_parchment(self.colours.ground), x, y)
        for step, colour in enumerate(AGED_EDGE):
            self.sheet.frame(page.inset(step * 5), colour, line=5)
        self.sheet.frame(page.inset(28), SEPIA, line=5)
        border = page.inset(40)
        self.sheet.frame(border, SEPIA, line=1)
        for x in (border.x, border.right):
            for y in (border.y, border.bottom):
                corner = Box.around(x, y, 28)
                self.sheet.fill(corner, self.colours.ground)
                self.sheet.frame(corner, SEPIA, line=3)
                self.sheet.fill(corner.inset(9), SEAL)

    def head(self, page: RecapPage) -> None:
        self.y = 68
        band = self.band(52, 4)
        self.sheet.write(page.header, band.x, band.middle, self.pen(30, SEAL, bold=True), 700)
        self.sheet.write(page.number, band.right, band.middle, self.pen(30, SEPIA), 200, "right")
        self.sheet.fill(self.band(4, 4), SEPIA)
        self.sheet.fill(self.band(1, 8), SEPIA)

    def foot(self, page: RecapPage) -> None:
        self.y += 14
        band = self.band(48, 62)
        pen = self.pen(28, SEPIA, bold=True)
        taken = self.sheet.write(page.hall, band.right, band.middle, pen, 400, "right")
        self.sheet.fill(Box(band.x, band.middle, band.width - taken - 20, 1), SEPIA)

    def chart(self, chart: Chart) -> None:
        self.text_line(chart.title, self.pen(64, bold=True), 116)
        self.outcome([chart.verdict])
        for pile in chart.piles:
            self._entry(pile, filed=True)
        for pile in chart.apart:
            self._entry(pile, filed=False)

    def overview(self, overview: Overview) -> None:
        self.text_line(overview.ending, self.pen(80, bold=True), 132)
        self.text_line(overview.summary, self.pen(30, self.colours.muted), 40, 30)
        for fate, box in self.grid(overview.fates, 2, 244, 20):
            self._fate(fate, box, overview.won)

    def heading(self, section: Section) -> None:
        self.y += 22
        band = self.band(68, 16)
        seal = Box(band.x, band.y + 2, 64, 64)
        self.sheet.fill(seal, SEAL, ROUND)
        self.sheet.frame(seal.inset(4), self.colours.ground, 28, 1)
        self.sheet.icon(MOOD_ICONS[section.mood], seal.x + 14, seal.middle, 36, self.colours.panel)
        pen = self.pen(46, bold=True)
        self.sheet.write(section.title, seal.right + 20, band.middle, pen, band.width - 84)

    def actions(self, section: Section) -> None:
        if section.mood == "vote":
            for action, box in self.grid(section.actions, 2, 188, 16):
                self._slip(action, box)
            return
        top = self.y - 18 * (not section.opening)
        for action in section.actions:
            row = self.band(100 * max(len(action.targets), 1))
            self._moment(action, row)
        with self.sheet.behind():
            self.sheet.fill(Box(self.left + 31, top, 2, row.y + 50 - top), SEPIA)
        self.y += 16

    def totals(self, piles: Sequence[Pile]) -> None:
        for pile, box in self.grid(piles, 2, 56, 0):
            pen = self.pen(28, SEAL if pile.leads else "", bold=True)
            right = box.right - 24
            right -= self.sheet.write(pile.amount, right, box.middle, pen, 150, "right")
            self.name(pile.target, box.x + 4, box.middle, right - 12, 28)
            self.sheet.dashes(Box(box.x + 4, box.bottom - 1, box.width - 28, 2), SEPIA, 3)
        self.y += 20

    def outcome(self, notes: Sequence[Note]) -> None:
        top = self.y
        self.y += 18
        self.sentences(notes, self.pen(34, SEAL, bold=True), SEAL, indent=28)
        box = Box(self.left, top, self.width, self.y + 18 - top)
        with self.sheet.behind():
            self.sheet.fill(box, self.colours.panel)
        self.sheet.frame(box, SEAL, line=3)
        self.sheet.frame(box.inset(7), SEAL, line=1)
        self.y = box.bottom + 24

    def _panel(self, box: Box) -> None:
        self.sheet.fill(box._replace(x=box.x + 4, y=box.y + 4), SCORCH)
        self.sheet.fill(box, self.colours.panel)
        self.sheet.frame(box, self.colours.line, line=1)

    def _fate(self, fate: Fate, box: Box, won: str) -> None:
        sheet, colours, person = self.sheet, self.colours, fate.person
        self._panel(box)
        card = self.card(fate, box.x + 14, box.y + 18, 156, 0)
        sheet.polygon(Box(card.x - 4, card.y - 4, 30, 30), PHOTO_CORNERS[0], SEPIA)
        sheet.polygon(Box(card.right - 26, card.bottom - 26, 30, 30), PHOTO_CORNERS[1], SEPIA)
        photo = Box(card.x - 2, card.bottom - 58, 62, 62)
        sheet.fill(photo.inset(-4), colours.panel)
        self.face(person, photo)
        self.honours(fate, card.right - 4, card.y + 4)
        x, right = card.right + 16, box.right - 12
        self.name(person, x, box.y + 40, right)
        pen = self.pen(32, colours.of(person.camp), bold=True)
        sheet.write(person.role, x, box.y + 98, pen, right - x)
        pen = self.pen(26, colours.of(fate.camp))
        sheet.write(fate.camp_name, x, box.y + 146, pen, right - x - 104 * fate.won)
        self.end(fate, x, box.y + 206, right - x)
        for y in (71, 171):
            sheet.dashes(Box(x, box.y + y, right - x, 2), colours.line, 3)
        if fate.won:
            sheet.tint(_stamp(won), box.right - 118, box.y + 112, SEAL)

    def _moment(self, action: ActionRow, row: Box) -> None:
        sheet, colours = self.sheet, self.colours
        middle, colour = row.y + 50, SEAL if action.fatal else colours.ink
        bead = Box.around(row.x + 32, middle, 48)
        sheet.fill(bead, SEAL if action.fatal else colours.panel, ROUND)
        sheet.frame(bead, SEAL if action.fatal else SEPIA, 24)
        sheet.icon(action.icon, bead.x + 9, middle, 30, colours.panel if action.fatal else SEPIA)
        self.person(action.actor, Box(row.x + 76, row.y, 330, 100), 68)
        x, pen = row.x + 418, self.pen(28, colour, bold=True)
        room = 176 if action.targets or action.result else 400
        if action.targets and action.result:
            sheet.write(action.verb, x, middle - 17, pen, room)
            pen = self.pen(24, colours.of(action.tone), bold=True)
            sheet.squeeze(action.result, x, middle + 23, pen, room)
        else:
            sheet.squeeze(action.verb, x, middle, pen, room)
        x += 188
        for number, target in enumerate(action.targets):
            self.person(target, Box(x, row.y + 100 * number, row.right - x, 100), 68)
        if not action.targets:
            sheet.write(action.result, x, middle, self.pen(30, colour), row.right - x)
        sheet.dashes(Box(row.x + 76, row.bottom - 1, row.width - 76, 2), colours.line, 3)

    def _slip(self, action: ActionRow, box: Box) -> None:
        sheet, colours = self.sheet, self.colours
        self._panel(box)
        self.person(action.actor, Box(box.x + 14, box.y + 2, box.width - 26, 92), 68)
        sheet.dashes(Box(box.x + 14, box.middle, box.width - 28, 2), colours.line, 6)
        below = Box(box.x + 14, box.middle + 1, box.width - 26, 92)
        if not action.targets:
            self.captioned(
                action.icon, action.verb, below, self.pen(30, colours.muted), centred=True
            )
            return
        (target,) = action.targets
        sheet.squeeze(
            action.verb, below.x + 34, below.middle, self.pen(24, SEAL, True), 72, "centre"
        )
        card = f"{target.role} · {action.result}"
        self.name_over(target, card, below.x + 82, below.middle, below.right)

    def _entry(self, pile: Pile, filed: bool) -> None:
        sheet, colours = self.sheet, self.colours
        across = 2 if len(pile.ballots) in (2, 4) else 3
        box = self.band(116 + 76 * ceil(len(pile.ballots) / across), 18)
        if filed:
            self._panel(box)
        if pile.leads:
            sheet.frame(box, SEAL, line=3)
        else:
            sheet.frame(box, colours.line, line=1)
        colour, middle = SEAL if pile.leads else colours.ink, box.y + 52
        self.face(pile.target, Box(box.x + 14, box.y + 12, 80, 80))
        self.name(pile.target, box.x + 110, middle, box.x + 500, 40)
        pen = self.pen(34, colour, bold=True)
        sheet.write(pile.amount, box.right - 20, middle, pen, 170, "right")
        self._strokes(pile.weight, box.right - 200, middle, colour)
        sheet.dashes(Box(box.x + 18, box.y + 100, box.width - 36, 2), colours.line, 6)
        cell = (box.width - 56) // across
        for line, ballots in enumerate(in_rows(pile.ballots, across)):
            for column, ballot in enumerate(ballots):
                place = Box(box.x + 48 + column * cell, box.y + 108 + 76 * line, cell - 10, 76)
                self.voter(ballot, place, 48)

    def _strokes(self, weight: float, right: int, middle: int, colour: str) -> None:
        """A tally in fives. Half a vote is half a stroke."""
        left = right - 56 * ceil(weight / 5)
        for number in range(ceil(weight)):
            gate, place = divmod(number, 5)
            height = round(40 * min(weight - number, 1))
            if place == 4 and height == 40:
                self.sheet.polygon(Box(left + gate * 56 - 5, middle - 20, 46, 40), SLASH, colour)
            else:
                x = left + gate * 56 + place * 11
                self.sheet.fill(Box(x, middle + 20 - height, 3, height), colour)
