"""How each part of the recap is laid out."""

from collections.abc import Sequence

from damned.recap.content import Escape, Fate, Journey, Overview, Point, Routes, Stop
from damned.recap.pictures import manor
from damned.recap.pictures.canvas import CENTRE, GAP, INNER, LEFT, RADIUS, RIGHT, Canvas
from damned.recap.pictures.palettes import AMBER, DUSK
from damned.rules.cards import Role
from pictures.drawing.shapes import Box
from pictures.drawing.text import Pen, width_of

PADDING = 18
CARD_WIDTH, FATE_HEIGHT = 102, 164
SMALL_BOARD = 480
MOST_FACES = 6


def overview(canvas: Canvas, content: Overview) -> None:
    sheet, colours = canvas.sheet, canvas.colours
    title = Pen(76, colours.accent, bold=True, serif=True)
    sheet.write(content.ending, CENTRE, canvas.y + 76, title, INNER, "centre")
    pen = Pen(32, colours.ink)
    top = sheet.paragraph(content.summary, CENTRE, canvas.y + 134, pen, INNER, "centre") + 24
    board = manor.whole(content.board, content.trails, INNER, colours)
    sheet.paste(board, LEFT, top, RADIUS * colours.has_grounds)
    pen, top = Pen(26, colours.muted), top + board.height + 12
    top = sheet.paragraph(content.caption, CENTRE, top, pen, INNER, "centre") + 20

    width = (INNER - GAP) // 2
    for place, fate in enumerate(content.fates):
        row, column = divmod(place, 2)
        is_odd_one = place == len(content.fates) - 1 and not column
        x = CENTRE - width // 2 if is_odd_one else LEFT + column * (width + GAP)
        box = Box(x, top + row * (FATE_HEIGHT + GAP), width, FATE_HEIGHT)
        _fate(canvas, fate, box, content.won)
        canvas.y = box.bottom


def _fate(canvas: Canvas, fate: Fate, box: Box, won: str) -> None:
    sheet, colours, person = canvas.sheet, canvas.colours, fate.person
    canvas.panel(box)
    card = manor.piece(f"cards/{person.role}", CARD_WIDTH)
    sheet.paste(card, box.x + 14, box.middle - card.height // 2, 10)
    x, right = box.x + CARD_WIDTH + 30, box.right - 14
    canvas.avatar(person, Box(x, box.y + 16, 52, 52))
    canvas.name(person, x + 60, box.y + 42, right, 32)
    taken = 0
    if fate.won:
        sheet.frame(box, colours.accent, RADIUS, 3)
        taken = sheet.write(won, right, box.y + 94, Pen(26, colours.accent, True), 90, "right") + 36
        sheet.icon("trophy", right - taken, box.y + 94, 30, colours.accent)
    sheet.write(person.role_name, x, box.y + 94, _role_pen(canvas, fate), right - x - taken)
    sheet.write(fate.end, x, box.y + 132, Pen(28, colours.of(fate.tone)), right - x)


def _role_pen(canvas: Canvas, fate: Fate) -> Pen:
    colours, role = canvas.colours, fate.person.role
    colour = {Role.VICTIM: colours.muted, Role.TRAITOR: colours.bad}.get(role, colours.accent)
    return Pen(28, colour, bold=role is not Role.VICTIM)


def routes(canvas: Canvas, content: Routes) -> None:
    canvas.heading(content.title, content.caption)
    for journey in content.journeys:
        _journey(canvas, content, journey)


def _journey(canvas: Canvas, content: Routes, journey: Journey) -> None:
    sheet, person, top = canvas.sheet, journey.fate.person, canvas.y
    x, right = LEFT + PADDING, RIGHT - PADDING
    canvas.avatar(person, Box(x, top + 16, 56, 56))
    pen = _role_pen(canvas, journey.fate)
    taken = sheet.write(person.role_name, right - 6, top + 44, pen, 200, "right")
    canvas.name(person, x + 68, top + 44, right - taken - 30, 34)
    board = manor.small(content.board, journey.trail, SMALL_BOARD, canvas.colours)
    sheet.paste(board, x - 6, top + 84)
    y = top + 84
    for stop in journey.stops:
        y = _stop(canvas, stop, person.colour, x + SMALL_BOARD + 8, y)
    bottom = max(y, top + 84 + board.height) + PADDING
    canvas.panel(Box(LEFT, top, INNER, bottom - top))
    canvas.y = bottom + GAP


def _stop(canvas: Canvas, stop: Stop, colour: str, x: int, top: int) -> int:
    colours, middle = canvas.colours, top + 26
    canvas.badge(stop.round, Box(x, middle - 19, 38, 38), colour, 19)
    canvas.plaque(stop.tile, x + 44, middle, 46)
    if stop.tile.number:
        canvas.piece(f"furniture/{stop.tile.room.function}", x + 92, middle, 42)
    pen = Pen(26, colours.muted if stop.is_idle else colours.of(stop.tone), stop.tone != "plain")
    x, top = x + 142, middle - pen.leading // 2
    width = RIGHT - 12 - x
    for line in [stop.told] if width_of(stop.told, pen) <= width else stop.brought:
        top = canvas.sheet.paragraph(line, x, top, pen, width)
    return top + 12


def points(canvas: Canvas, content: Sequence[Point]) -> None:
    sheet, colours = canvas.sheet, canvas.colours
    for point in content:
        top, x, right = canvas.y, LEFT + 136, RIGHT - PADDING
        faces = point.people if len(point.people) <= MOST_FACES else ()
        for place, person in enumerate(reversed(faces), 1):
            canvas.avatar(person, Box(right - place * 54, top + 14, 50, 50))
        room = right - len(faces) * 54 - 12
        title = Pen(34, colours.of(point.tone), bold=True)
        lead = sheet.write(point.when, x, top + 41, Pen(28, colours.accent, bold=True), 200)
        lead += 20 * bool(lead)
        sheet.write(point.title, x + lead, top + 40, title, room - x - lead)
        pen = Pen(30, colours.ink)
        bottom = sheet.paragraph(point.sentence.text, x, top + 70, pen, right - x) + PADDING
        canvas.piece(point.art, LEFT + 26, (top + bottom) // 2, 84)
        canvas.panel(Box(LEFT, top, INNER, bottom - top))
        canvas.y = bottom + GAP


def deductions(canvas: Canvas, content: Escape) -> None:
    sheet, colours = canvas.sheet, canvas.colours
    canvas.heading(content.deductions_title, content.deductions_caption)
    width, top = (INNER - 2 * PADDING) // len(content.deductions), canvas.y
    for place, deduction in enumerate(content.deductions):
        centre, state = LEFT + PADDING + place * width + width // 2, deduction.state
        canvas.plaque(deduction.tile, centre - 33, top + 54, 66, 0.5 if state == "out" else 1)
        pen = Pen(24, colours.muted if state == "out" else colours.ink, bold=state == "safe")
        if state == "safe":
            sheet.fill(Box(centre - 36, top + 96, 72, 36), AMBER, 18)
            pen = pen.inked(DUSK)
        sheet.write(deduction.note, centre, top + 114, pen, width - 2, "centre")
    canvas.panel(Box(LEFT, top, INNER, 150))
    canvas.y = top + 150 + GAP
