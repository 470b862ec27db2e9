"""Classic table: dark ruled tables, a cell for each fact, and a two-column list of cards."""

from collections.abc import Sequence
from itertools import accumulate

from pictures.drawing.shapes import Box
from werewolf.recap.content import ActionRow, Chart, Fate, Note, Overview, Pile, RecapPage, Section
from werewolf.recap.styles.painter import MOOD_ICONS, Painter, Palette

AMBER, HEADER, STRIPE, MARKED, BLOOD = "#ffb84d", "#2f2a68", "#211d4b", "#3b3050", "#3d1a38"
ACTION_COLUMNS = (322, 180, 322, 192)
CHART_COLUMNS = (420, 160, 436)
ROW = 96


class Classic(Painter):
    colours = Palette(
        ground="#12102b",
        panel="#1a173d",
        line="#403a80",
        ink="#f7efdf",
        muted="#b9b3dc",
        accent=AMBER,
        camps={"good": "#6fdcc8", "wolf": "#ff9aa8", "fox": "#ffc670", "lovers": "#f3a6ec"},
    )
    margin = 32
    avatar_radius = 10

    def backdrop(self, page: Box) -> None:
        self.sheet.fill(page._replace(height=8), AMBER)

    def head(self, page: RecapPage) -> None:
        self.y = 24
        band, pen = self.band(56), self.pen(28, self.colours.muted)
        self.sheet.write(page.header, band.x, band.middle, pen, band.width)

    def foot(self, page: RecapPage) -> None:
        band, pen = self.band(72, 8), self.pen(26, self.colours.muted)
        self.sheet.write(page.hall, band.x, band.middle, pen, 400)
        self.sheet.write(page.number, band.right, band.middle, pen, 200, "right")

    def chart(self, chart: Chart) -> None:
        self._title(chart.title, 56)
        self._header(chart.columns, CHART_COLUMNS)
        for pile in chart.piles:
            self._pile(pile)
        self.y += 14 * bool(chart.piles)
        for pile in chart.apart:
            self._pile(pile)
        self.y += 14 * bool(chart.apart)
        self.outcome([chart.verdict])

    def overview(self, overview: Overview) -> None:
        self._title(overview.ending, 68)
        self.text_line(overview.summary, self.pen(28, self.colours.muted), 36, 24)
        self._header([overview.title], [self.width])
        for number, (fate, box) in enumerate(self.grid(overview.fates, 2, 184, 0)):
            self._cell(box, STRIPE if number // 2 % 2 else self.colours.panel)
            self._fate(fate, box, overview.won)
        self.y += 8

    def heading(self, section: Section) -> None:
        self.y += 8
        band = self.band(76)
        self.sheet.icon(MOOD_ICONS[section.mood], band.x, band.middle, 42, AMBER)
        self.sheet.write(section.title, band.x + 56, band.middle, self.pen(40, bold=True), 940)

    def actions(self, section: Section) -> None:
        self._header(section.columns, ACTION_COLUMNS)
        for number, action in enumerate(section.actions):
            ground = BLOOD if action.fatal else STRIPE if number % 2 else self.colours.panel
            self._action(action, ground)
        self.y += 14

    def totals(self, piles: Sequence[Pile]) -> None:
        for pile, box in self.grid(piles, 2 if len(piles) in (1, 2, 4) else 3, 68, 0):
            self._cell(box, MARKED if pile.leads else self.colours.panel)
            pen = self.pen(28, AMBER, bold=True)
            right = box.right - 14
            right -= self.sheet.write(pile.amount, right, box.middle, pen, 130, "right")
            self.name(pile.target, box.x + 14, box.middle, right - 10, 28)
        self.y += 14

    def outcome(self, notes: Sequence[Note]) -> None:
        top = self.y
        self.y += 14
        self.sentences(notes, self.pen(32, AMBER, bold=True), AMBER, indent=20)
        box = Box(self.left, top, self.width, self.y + 14 - top)
        self.sheet.frame(box, AMBER)
        self.y = box.bottom + 14

    def _title(self, words: str, size: int) -> None:
        band = self.band(size + 36)
        self.sheet.write(words, band.x, band.middle - 4, self.pen(size, AMBER, True), band.width)

    def _cell(self, box: Box, ground: str) -> None:
        self.sheet.fill(box, ground)
        self.sheet.frame(box.inset(-1), self.colours.line)

    def _cells(self, widths: Sequence[int], height: int, ground: str) -> list[Box]:
        """Rules the next row, and gives the room inside each of its cells."""
        row, inside = self.band(height), []
        for x, width in zip(accumulate(widths, initial=row.x), widths, strict=False):
            self._cell(Box(x, row.y, width, height), ground)
            inside.append(Box(x + 12, row.y, width - 20, height))
        return inside

    def _header(self, labels: Sequence[str], widths: Sequence[int]) -> None:
        for words, cell in zip(labels, self._cells(widths, 56, HEADER), strict=True):
            self.sheet.write(words, cell.x, cell.middle, self.pen(26, bold=True), cell.width)

    def _fate(self, fate: Fate, box: Box, won: str) -> None:
        sheet, colours, person = self.sheet, self.colours, fate.person
        card = self.card(fate, box.x + 12, box.y + 12, 120, 6)
        x, right = card.right + 14, box.right - 12
        self.face(person, Box(x, box.y + 12, 52, 52))
        self.name(person, x + 62, box.y + 38, right)
        pen = self.pen(28, colours.of(person.camp), bold=True)
        taken = sheet.write(person.role, x, box.y + 96, pen, 184) + 12
        pen = self.pen(24, colours.of(fate.camp))
        sheet.write(fate.camp_name, x + taken, box.y + 97, pen, right - x - taken)
        if fate.won:
            tag = Box(right - 72, box.y + 128, 72, 36)
            sheet.fill(tag, AMBER, 6)
            pen = self.pen(24, colours.ground, bold=True)
            sheet.write(won, tag.centre, tag.middle, pen, tag.width, "centre")
            right = tag.x - 6
        self.honours(fate, card.right + 6, card.y - 4)
        self.end(fate, x, box.y + 146, right - x)

    def _action(self, action: ActionRow, ground: str) -> None:
        colours, widths = self.colours, list(ACTION_COLUMNS)
        if not action.targets:  # a cause of death needs the room of both last cells
            widths[2:] = [sum(widths[2:])]
        height = ROW * max(len(action.targets), 1)
        actor, verb, *aim, result = self._cells(widths, height, ground)
        self.person(action.actor, actor, 56)
        pen = self.pen(28, "" if action.targets or action.fatal else colours.muted)
        self.sheet.squeeze(action.verb, verb.x, verb.middle, pen, verb.width)
        for number, target in enumerate(action.targets):
            self.person(target, aim[0]._replace(y=aim[0].y + ROW * number, height=ROW), 56)
        pen = self.pen(26, colours.death if action.fatal else colours.of(action.tone))
        self.sheet.squeeze(action.result, result.x, result.middle, pen, result.width)

    def _pile(self, pile: Pile) -> None:
        ground = MARKED if pile.leads else self.colours.panel
        target, amount, voters = self._cells(CHART_COLUMNS, 76 * len(pile.ballots), ground)
        self.person(pile.target, target, 56)
        pen = self.pen(30, AMBER if pile.leads else "", bold=True)
        self.sheet.write(pile.amount, amount.x, amount.middle, pen, amount.width)
        for number, ballot in enumerate(pile.ballots):
            place = voters._replace(y=voters.y + 76 * number, height=76)
            if number:
                rule = Box(place.x - 12, place.y, CHART_COLUMNS[-1], 1)
                self.sheet.fill(rule, self.colours.line)
            self.voter(ballot, place, 56)
