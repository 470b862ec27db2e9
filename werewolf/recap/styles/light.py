"""Light ticket: dark ink on a white slip with a torn edge, everything in aligned columns."""

from collections.abc import Sequence
from math import ceil

from pictures.drawing.shapes import Box
from pictures.drawing.text import fit, width_of
from werewolf.recap.content import ActionRow, Chart, Fate, Note, Overview, Pile, RecapPage, Section
from werewolf.recap.styles.painter import MOOD_ICONS, ROUND, Painter, Palette, in_rows

BLUE, WASH, FAINT, BAR = "#2f4bd0", "#edf0ff", "#e9ecf3", "#a9b3cc"
TINTS = {"good": "#e2f5ef", "wolf": "#fde9ea", "fox": "#fdefdc", "lovers": "#fce7f4"}
EDGE = 28  # between the ticket and the picture's border
ACTION, TARGET, RESULT = 312, 492, 800  # where the columns start


class Light(Painter):
    colours = Palette(
        ground="#dde3ef",
        panel="#ffffff",
        line="#dde1ea",
        ink="#1a2036",
        muted="#5b647c",
        accent=BLUE,
        camps={"good": "#0a6e59", "wolf": "#be2338", "fox": "#a05400", "lovers": "#ad2478"},
    )
    margin = 60

    def backdrop(self, page: Box) -> None:
        ticket = page.inset(EDGE)
        self.sheet.fill(ticket, self.colours.panel)
        self.sheet.fill(ticket._replace(height=84), BLUE)
        for x in range(ticket.x + 16, ticket.right, 32):
            self.sheet.fill(Box.around(x, ticket.bottom, 20), self.colours.ground, ROUND)

    def head(self, page: RecapPage) -> None:
        self.y = EDGE
        band, pen = self.band(84, 8), self.pen(30, self.colours.panel, bold=True)
        self.sheet.write(page.header, band.x, band.middle, pen, 700)
        self.sheet.write(page.number, band.right, band.middle, pen, 200, "right")

    def foot(self, page: RecapPage) -> None:
        self._perforation()
        band, pen = self.band(40, EDGE + 30), self.pen(26, self.colours.muted, bold=True)
        self.sheet.write(page.hall, band.centre, band.middle, pen, band.width, "centre")

    def chart(self, chart: Chart) -> None:
        self.text_line(chart.title, self.pen(60, bold=True), 120)
        self.outcome([chart.verdict])
        self._labels((chart.columns[0], 0), (chart.columns[2], 400))
        most = max((pile.weight for pile in chart.piles + chart.apart), default=0)
        for pile in chart.piles:
            self._pile(pile, most)
        if chart.piles and chart.apart:
            self._perforation()
        for pile in chart.apart:
            self._pile(pile, most)
        self.y += 12

    def overview(self, overview: Overview) -> None:
        self.text_line(overview.ending, self.pen(72, bold=True), 132)
        self.text_line(overview.summary, self.pen(30, self.colours.muted), 36)
        self._perforation()
        for fate, box in self.grid(overview.fates, 2, 224, 16):
            self._fate(fate, box, overview.won)

    def heading(self, section: Section) -> None:
        if self.y > 200:
            self._perforation()
        band = self.band(92)
        self.sheet.write(section.title, band.x, band.middle, self.pen(44, bold=True), 860)
        self.sheet.icon(MOOD_ICONS[section.mood], band.right - 48, band.middle, 48, BLUE)

    def actions(self, section: Section) -> None:
        self._labels(*zip(section.columns, (0, ACTION, TARGET, RESULT), strict=True))
        for number, action in enumerate(section.actions):
            if number:
                self.sheet.fill(self.band(2), self.colours.line)
            self._action(action, self.band(96 * max(len(action.targets), 1)))
        self.y += 12

    def totals(self, piles: Sequence[Pile]) -> None:
        most = max(pile.weight for pile in piles)
        self.sheet.fill(self.band(3, 10), self.colours.ink)
        for row in in_rows(piles, 2):
            band = self.band(60)
            for column, pile in enumerate(row):
                x = band.x + column * 500
                if column:
                    self.sheet.fill(Box(x - 21, band.y, 2, band.height), self.colours.line)
                self.name(pile.target, x, band.middle, x + 250, 28)
                self._bar(pile, most, Box(x + 324, band.middle - 9, 136, 18))
                pen = self.pen(30, BLUE if pile.leads else "", bold=True)
                self.sheet.write(pile.figure, x + 314, band.middle, pen, 60, "right")
        self.y += 16

    def outcome(self, notes: Sequence[Note]) -> None:
        top = self.y
        self.y += 16
        self.sentences(notes, self.pen(32, bold=True), BLUE, indent=24)
        with self.sheet.behind():
            self.sheet.fill(Box(self.left, top, self.width, self.y + 16 - top), WASH, 14)
        self.y += 24

    def _perforation(self) -> None:
        band = self.band(56)
        self.sheet.dashes(Box(band.x + 6, band.middle - 1, band.width, 3), BAR, 12)
        for x in (EDGE, self.sheet.width - EDGE):
            self.sheet.fill(Box.around(x, band.middle, 40), self.colours.ground, ROUND)

    def _labels(self, *columns: tuple[str, int]) -> None:
        band, pen = self.band(48), self.pen(24, self.colours.muted, bold=True)
        for words, x in columns:
            self.sheet.write(words, band.x + x, band.middle, pen, band.width - x)
        self.sheet.fill(self.band(3), self.colours.ink)

    def _bar(self, pile: Pile, most: float, track: Box) -> None:
        if pile.weight:
            self.sheet.fill(track, FAINT, ROUND)
            length = max(round(track.width * pile.weight / most), track.height)
            self.sheet.fill(track._replace(width=length), BLUE if pile.leads else BAR, ROUND)

    def _pill(self, words: str, x: int, middle: int, room: int, colour: str, ground: str) -> None:
        pen = self.pen(24, colour, bold=True)
        fitted, small = fit(words, pen, room - 20)
        height = 40 if fitted == words else 68
        width = width_of(fitted, small) + 20 if fitted == words else room
        self.sheet.fill(Box(x, middle - height // 2, width, height), ground, 10)
        self.sheet.squeeze(words, x + 10, middle, pen, room - 20)

    def _fate(self, fate: Fate, box: Box, won: str) -> None:
        sheet, colours, person = self.sheet, self.colours, fate.person
        sheet.fill(box, TINTS[fate.camp], 16)
        card = self.card(fate, box.right - 168, box.y, 168, 16)
        self.honours(fate, card.right - 8, card.y + 8)
        x, right = box.x + 16, card.x - 10
        self.name(person, x, box.y + 40, right)
        self.face(person, Box(x, box.y + 80, 72, 72))
        pen = self.pen(28, colours.of(person.camp), bold=True)
        sheet.write(person.role, x + 84, box.y + 98, pen, right - x - 84)
        pen = self.pen(24, colours.of(fate.camp))
        sheet.write(fate.camp_name, x + 84, box.y + 134, pen, right - x - 84)
        self.end(fate, x, box.y + 188, right - x)
        if fate.won:
            tag = Box(card.centre - 60, card.bottom - 52, 120, 42)
            sheet.fill(tag, BLUE, ROUND)
            self.captioned("trophy", won, tag.inset(6), self.pen(24, colours.panel, True), True)

    def _action(self, action: ActionRow, row: Box) -> None:
        colours = self.colours
        self.person(action.actor, Box(row.x, row.y, ACTION - 10, row.height), 56)
        colour = colours.death if action.fatal else BLUE if action.targets else colours.muted
        room = TARGET - ACTION - 10 if action.targets or action.result else 400
        lane = Box(row.x + ACTION, row.y, room, row.height)
        self.captioned(action.icon, action.verb, lane, self.pen(26, colour))
        for number, target in enumerate(action.targets):
            self.person(target, Box(row.x + TARGET, row.y + 96 * number, 298, 96), 56)
        if action.result:
            x = RESULT if action.targets else TARGET
            tone = "wolf" if action.fatal else action.tone
            ink, ground = colours.of(tone), TINTS.get(tone, FAINT)
            self._pill(action.result, row.x + x, row.middle, row.width - x + 8, ink, ground)

    def _pile(self, pile: Pile, most: float) -> None:
        row = self.band(max(28 + 72 * ceil(len(pile.ballots) / 2), 148))
        if pile.leads:
            self.sheet.fill(Box(row.x - 16, row.y, row.width + 32, row.height), WASH)
        self.person(pile.target, Box(row.x, row.y + 14, 380, 72), 68)
        pen = self.pen(28, BLUE if pile.leads else "", bold=True)
        self._bar(pile, most, Box(row.x + 150, row.y + 105, 220, 18))
        self.sheet.write(pile.amount, row.x, row.y + 114, pen, 142)
        self.sheet.fill(Box(row.x + 386, row.y + 14, 2, row.height - 28), self.colours.line)
        for line, ballots in enumerate(in_rows(pile.ballots, 2)):
            for column, ballot in enumerate(ballots):
                self.voter(
                    ballot, Box(row.x + 402 + 284 * column, row.y + 14 + 72 * line, 276, 72), 52
                )
        self.sheet.fill(self.band(2), self.colours.line)
