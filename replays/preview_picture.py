"""Draws a link's picture: the ending, over every seat's card, in front of the hall at dusk."""

from math import ceil

from msgspec import Struct
from PIL import Image, ImageEnhance

from pictures.drawing import art, text
from pictures.drawing.shapes import Box
from pictures.drawing.sheet import Sheet
from pictures.drawing.text import Pen

WIDTH, HEIGHT = 1200, 630
MARGIN, GAP = 48, 14
TABLE = Box(MARGIN, 262, WIDTH - 2 * MARGIN, 348)
MOST_IN_A_ROW, WIDEST_CARD = 9, 190
DUSK, INK, MUTED, AMBER, ON_AMBER = "#12102b", "#f7efdf", "#cfc9ee", "#ffb84d", "#26170a"


class SeatCard(Struct, frozen=True):
    name: str
    role: str
    picture: str
    won: bool


class Preview(Struct, frozen=True):
    site: str
    game: str
    ending: str
    facts: str
    invitation: str
    cards: tuple[SeatCard, ...]


def draw(preview: Preview) -> bytes:
    sheet = Sheet(WIDTH, DUSK)
    sheet.height = HEIGHT
    sheet.paste(_backdrop(), 0, 0)
    sheet.write(preview.site, MARGIN + 62, 62, Pen(36, INK, bold=True, serif=True), 400)
    _invite(sheet, preview.invitation)
    middle, across = WIDTH // 2, TABLE.width
    sheet.write(
        preview.ending, middle, 148, Pen(76, AMBER, bold=True, serif=True), across, "centre"
    )
    sheet.write(f"{preview.game} · {preview.facts}", middle, 222, Pen(30, MUTED), across, "centre")
    _deal(sheet, preview.cards)
    return sheet.png(full_colour=True)


def _backdrop() -> Image.Image:
    hall = art.picture("hall/hero.svg", HEIGHT * 2).convert("RGB")
    left = (hall.width - WIDTH) // 2
    hall = hall.crop((left, 0, left + WIDTH, HEIGHT))
    dimmed = Image.blend(hall, Image.new("RGB", hall.size, DUSK), 0.68)
    logo = art.picture("hall/logo.svg", 52)
    dimmed.paste(logo, (MARGIN, 36), logo)
    return dimmed


def _invite(sheet: Sheet, words: str) -> None:
    pen = Pen(26, ON_AMBER, bold=True)
    width = text.width_of(words, pen) + 82
    button = Box(WIDTH - MARGIN - width, 36, width, 52)
    sheet.fill(button, AMBER, 26)
    sheet.polygon(Box(button.x + 24, button.y + 15, 20, 22), ((0, 0), (1, 0.5), (0, 1)), ON_AMBER)
    sheet.write(words, button.x + 56, button.middle, pen, width)


def _deal(sheet: Sheet, cards: tuple[SeatCard, ...]) -> None:
    rows = ceil(len(cards) / MOST_IN_A_ROW)
    in_a_row, caption = ceil(len(cards) / rows), 64 if rows == 1 else 50
    pitch = min((TABLE.width + GAP) // in_a_row, WIDEST_CARD + 2 * GAP)
    width = min(pitch - GAP, WIDEST_CARD, (TABLE.height // rows - caption - 6) * 3 // 4)
    height = width * 4 // 3
    top = TABLE.middle - rows * (height + caption + 6) // 2
    for row in range(rows):
        dealt = cards[row * in_a_row : (row + 1) * in_a_row]
        for place, card in enumerate(dealt):
            centre = TABLE.centre + pitch * (2 * place + 1 - len(dealt)) // 2
            box = Box(centre - width // 2, top + row * (height + caption + 6), width, height)
            _card(sheet, card, box, pitch - 6, size=caption // 3 + 1)


def _card(sheet: Sheet, card: SeatCard, box: Box, room: int, size: int) -> None:
    picture = art.picture(card.picture, box.width).convert("RGB")
    if card.won:
        sheet.fill(box.inset(-4), AMBER, 14)
    else:
        picture = ImageEnhance.Brightness(ImageEnhance.Color(picture).enhance(0.6)).enhance(0.8)
    sheet.paste(picture.crop((0, 0, box.width, box.height)), box.x, box.y, 10)
    if card.won:
        sheet.fill(Box(box.right - 30, box.y - 4, 34, 34), AMBER, 10)
        sheet.icon("trophy", box.right - 25, box.y + 13, 24, ON_AMBER)
    name, role = Pen(size, INK, bold=True), Pen(size - 3, AMBER if card.won else MUTED)
    sheet.write(card.name, box.centre, box.bottom + size, name, room, "centre")
    sheet.write(card.role, box.centre, box.bottom + size * 9 // 4, role, room, "centre")
