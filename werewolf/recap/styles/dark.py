"""Dark gold: a centred report on deep green, with large avatars and upright cards."""

from collections.abc import Iterator, Sequence
from math import ceil

from pictures.drawing.shapes import Box
from pictures.drawing.text import Pen, width_of
from werewolf.recap.content import (
    ActionRow,
    Chart,
    Fate,
    Note,
    Overview,
    Person,
    Pile,
    RecapPage,
    Section,
)
from werewolf.recap.styles.painter import (
    CENTRE,
    MOOD_ICONS,
    ROUND,
    Painter,
    Palette,
    in_rows,
)

GOLD, OLD_GOLD, BANNER, HONOURED, BLOOD = "#e9c46f", "#7d6a38", "#153a2d", "#2b3a22", "#33211f"
DIAMOND = ((0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5))
ARROWHEAD = ((0.0, 0.0), (1.0, 0.5), (0.0, 1.0))
COLUMNS, GAP = 6, 16  # of a chart, whose panels are as wide as they have voters


class Dark(Painter):
    colours = Palette(
        ground="#0a1a15",
        panel="#122b23",
        line="#2a4c3f",
        ink="#f5efdc",
        muted="#a5bcae",
        accent=GOLD,
        camps={"good": "#7fdcbc", "wolf": "#ff9186", "fox": "#f7b267", "lovers": "#f7a1d0"},
    )
    margin = 52

    def backdrop(self, page: Box) -> None:
        border = page.inset(20)
        self.sheet.fill(border._replace(height=84), BANNER)
        self.sheet.fill(Box(border.x, border.y + 84, border.width, 1), OLD_GOLD)
        self.sheet.frame(border, OLD_GOLD)
        for x in (border.x + 1, border.right - 1):
            for y in (border.y + 1, border.bottom - 1):
                self.sheet.polygon(Box.around(x, y, 22), DIAMOND, GOLD)

    def head(self, page: RecapPage) -> None:
        self.y = 38
        self._between_rules(page.header, self.pen(28, GOLD), self.band(48, 28), reach=110)

    def foot(self, page: RecapPage) -> None:
        self.y += 16
        words = " · ".join(filter(None, (page.hall, page.number)))
        self._between_rules(words, self.pen(26, self.colours.muted), self.band(44, 44), reach=60)

    def chart(self, chart: Chart) -> None:
        self._title(chart.title, 68)
        self.y += 10
        self.outcome([chart.verdict])
        for piles in (chart.piles, chart.apart):
            for shelf in _shelves(piles):
                height = 136 + 196 * max(ceil(len(pile.ballots) / span) for pile, span in shelf)
                band = self.band(height, GAP)
                share = (self.width + GAP) / sum(span for _, span in shelf)
                x = band.x
                for pile, span in shelf:
                    self._pile(pile, Box(x, band.y, int(share * span) - GAP, height), span)
                    x += int(share * span)
            self.y += 8

    def overview(self, overview: Overview) -> None:
        self._title(overview.ending, 88)
        pen = self.pen(30, self.colours.muted)
        self.sheet.write(overview.summary, CENTRE, self.band(44, 28).middle, pen, 900, "centre")
        across = 3 if len(overview.fates) in (5, 6, 9) else 2 if len(overview.fates) == 4 else 4
        width = min((self.width + 20) // across - 20, 340)
        for row in in_rows(overview.fates, across):
            band = self.band(width * 4 // 3 + 292, 20)
            left = CENTRE - (len(row) * (width + 20) - 20) // 2
            for column, fate in enumerate(row):
                box = Box(left + column * (width + 20), band.y, width, band.height)
                self._fate(fate, box, overview.won)

    def heading(self, section: Section) -> None:
        self.y += 22
        band = self.band(76, 14)
        pen = Pen(48, GOLD, bold=True, serif=True)
        half = width_of(section.title, pen) // 2 + 30
        self.sheet.icon(MOOD_ICONS[section.mood], CENTRE - half, band.middle, 46, GOLD)
        self.sheet.write(section.title, CENTRE - half + 62, band.middle, pen, 860)
        self._rules(band, half + 28, self.width // 2 - half - 28)

    def actions(self, section: Section) -> None:
        for action in section.actions:
            self._action(action, self.band(8 + 96 * max(len(action.targets), 1), 8))
        self.y += 8

    def totals(self, piles: Sequence[Pile]) -> None:
        for row in in_rows(piles, 4):
            band = self.band(72, 12)
            left = CENTRE - (len(row) * 247 - 12) // 2
            for column, pile in enumerate(row):
                box = Box(left + column * 247, band.y, 235, band.height)
                self.sheet.frame(box, GOLD if pile.leads else self.colours.line, 36)
                pen = self.pen(28, GOLD if pile.leads else "", bold=True)
                if isinstance(pile.target, Person):
                    self.face(pile.target, Box(box.x + 10, box.y + 10, 52, 52))
                    x = self.seat(pile.target, box.x + 70, box.middle)
                    self.sheet.write(pile.amount, x, box.middle, pen, box.right - x - 8)
                else:
                    words, pen = f"{pile.target.text} {pile.figure}", pen.inked(self.colours.muted)
                    self.sheet.write(words, box.centre, box.middle, pen, 205, "centre")
        self.y += 4

    def outcome(self, notes: Sequence[Note]) -> None:
        top, pen = self.y, self.pen(34, GOLD, bold=True)
        self.y += 22
        for note in notes:
            self.y = self.sheet.paragraph(note.text, CENTRE, self.y, pen, self.width - 64, "centre")
        box = Box(self.left, top, self.width, self.y + 22 - top)
        with self.sheet.behind():
            self.sheet.fill(box, HONOURED, 18)
            self.sheet.frame(box, OLD_GOLD, 18)
        self.y = box.bottom + 22

    def _title(self, words: str, size: int) -> None:
        pen = Pen(size, GOLD, bold=True, serif=True)
        self.sheet.write(words, CENTRE, self.band(size + 44).middle, pen, self.width, "centre")

    def _between_rules(self, words: str, pen: Pen, band: Box, reach: int) -> None:
        taken = self.sheet.write(words, CENTRE, band.middle, pen, 640, "centre")
        self._rules(band, taken // 2 + 28, reach)

    def _rules(self, band: Box, clear: int, reach: int) -> None:
        for side in (-1, 1):
            inner = CENTRE + side * clear
            start = min(inner, inner + side * reach)
            self.sheet.fill(Box(start, band.middle - 1, reach, 2), OLD_GOLD)
            self.sheet.polygon(Box.around(inner, band.middle, 14), DIAMOND, GOLD)

    def _portrait(self, person: Person, box: Box, ring: str) -> None:
        """A ringed avatar that wears its seat number."""
        self.sheet.fill(box.inset(-4), ring, ROUND)
        self.face(person, box)
        if person.avatar:
            self.seat(person, box.x - 12, box.bottom - 14)

    def _fate(self, fate: Fate, box: Box, won: str) -> None:
        sheet, colours, person = self.sheet, self.colours, fate.person
        sheet.fill(box, colours.panel, 18)
        card = self.card(fate, box.x, box.y, box.width, 18)
        sheet.frame(box, GOLD if fate.won else colours.line, 18, 4 if fate.won else 2)
        self.honours(fate, box.right - 14, box.y + 14)
        if fate.won:
            ribbon = Box(box.x + 14, box.y + 14, 112, 42)
            sheet.fill(ribbon, GOLD, 21)
            self.captioned("trophy", won, ribbon.inset(6), self.pen(24, colours.ground, True), True)
        ring = GOLD if fate.won else colours.panel
        self._portrait(person, Box.around(box.centre, card.bottom - 18, 104), ring)
        room, y = box.width - 20, card.bottom
        sheet.squeeze(person.name, box.centre, y + 74, self.pen(30, bold=True), room, "centre")
        lines = (
            (person.role, self.pen(30, colours.of(person.camp), bold=True), 126),
            (fate.camp_name, self.pen(24, colours.of(fate.camp)), 162),
        )
        for words, pen, down in lines:
            sheet.write(words, box.centre, y + down, pen, room, "centre")
        sheet.fill(Box(box.x + 24, y + 188, box.width - 48, 1), colours.line)
        if fate.alive:
            pen = self.pen(28, colours.camps["good"], bold=True)
            sheet.write(fate.end, box.centre, y + 236, pen, room, "centre")
        else:
            line = Box(box.x + 10, y + 196, room, 32)
            self.captioned("skull", fate.when, line, self.pen(24, colours.muted), centred=True)
            sheet.squeeze(fate.end, box.centre, y + 254, self.pen(24), room, "centre")

    def _action(self, action: ActionRow, row: Box) -> None:
        sheet, colours = self.sheet, self.colours
        sheet.fill(row, BLOOD if action.fatal else colours.panel, 18)
        self.person(action.actor, Box(row.x + 14, row.y, 356, row.height), 80)
        colour = colours.death if action.fatal else GOLD if action.targets else colours.muted
        lane = Box(CENTRE - 108, row.y, 196, row.height)
        if not action.targets:
            lane = lane if action.result else lane._replace(x=lane.x - 6, width=lane.width + 12)
            self.captioned(action.icon, action.verb, lane, self.pen(26, colour), centred=True)
            pen = self.pen(30, colour, bold=True)
            sheet.write(action.result, CENTRE + 106, row.middle, pen, row.right - CENTRE - 120)
            return
        rise = 26 if action.result else 14
        verb = lane._replace(y=lane.y - rise)
        self.captioned(action.icon, action.verb, verb, self.pen(26, colour), centred=True)
        shaft = Box(lane.x + 10, verb.middle + 28, lane.width - 28, 2)
        sheet.fill(shaft, OLD_GOLD)
        sheet.polygon(Box.around(shaft.right, shaft.middle, 14), ARROWHEAD, OLD_GOLD)
        pen = self.pen(24, colours.of(action.tone))
        sheet.write(action.result, lane.centre, shaft.y + 24, pen, lane.width + 20, "centre")
        for number, target in enumerate(action.targets):
            self.person(target, Box(CENTRE + 106, row.y + 4 + 96 * number, 370, 96), 80)

    def _pile(self, pile: Pile, box: Box, span: int) -> None:
        sheet, colours = self.sheet, self.colours
        if isinstance(pile.target, Person):
            sheet.fill(box, HONOURED if pile.leads else colours.panel, 22)
        sheet.frame(box, GOLD if pile.leads else colours.line, 22, 3 if pile.leads else 2)
        self.face(pile.target, Box(box.x + 18, box.y + 18, 92, 92))
        x, right = box.x + 124, box.right - 14
        self.name(pile.target, x, box.y + 42, right, 32)
        tally = self.pen(32, GOLD if isinstance(pile.target, Person) else colours.muted, bold=True)
        sheet.write(pile.amount, x, box.y + 92, tally, right - x)
        sheet.fill(Box(box.x + 18, box.y + 126, box.width - 36, 2), colours.line)
        across = ceil(len(pile.ballots) / ceil(len(pile.ballots) / span))
        for line, ballots in enumerate(in_rows(pile.ballots, across)):
            cell = min((box.width - 12) // len(ballots), 240)
            top = box.y + 148 + 196 * line
            for column, ballot in enumerate(ballots):
                centre = box.centre + (2 * column + 1 - len(ballots)) * cell // 2
                ring = GOLD if ballot.weight else colours.line
                self._portrait(ballot.voter, Box(centre - 52, top, 104, 104), ring)
                if ballot.weight:
                    self.weight(ballot.weight, centre + 36, top + 2)
                pen = self.pen(28)
                sheet.squeeze(ballot.voter.name, centre, top + 142, pen, cell - 12, "centre")


def _shelves(piles: Sequence[Pile]) -> Iterator[list[tuple[Pile, int]]]:
    """Piles side by side, each with the number of columns that it spans."""
    shelf: list[tuple[Pile, int]] = []
    for pile in piles:
        lines = ceil(len(pile.ballots) / COLUMNS)
        span = COLUMNS if lines > 1 else max(len(pile.ballots), 2)
        if sum(taken for _, taken in shelf) + span > COLUMNS:
            yield shelf
            shelf = []
        shelf.append((pile, span))
    if shelf:
        yield shelf
