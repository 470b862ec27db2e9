"""A result card as a picture, in the size that link previews use."""

from dataclasses import dataclass

from PIL import Image

from pictures.drawing import art, text
from pictures.drawing.shapes import Box
from pictures.drawing.sheet import Sheet
from pictures.drawing.text import Pen

WIDTH, HEIGHT = 1200, 630
POSTER = 472  # wide
LEFT, RIGHT = 500, 1144
DUSK, RAISED, INK, MUTED, AMBER = "#12102b", "#2a2560", "#f7efdf", "#b9b3dc", "#ffb84d"
EMBLEM = 84


@dataclass(frozen=True)
class ResultCard:
    """Texts in the reader's language, and pictures by their static paths."""

    hall: str
    heading: str
    title: str
    terms: str
    emblems: tuple[str, ...]
    name: str
    hero: str
    outcome: str
    score: str
    score_label: str
    floor: int
    floors: int
    badges: tuple[str, ...]


def draw(card: ResultCard) -> bytes:
    sheet = Sheet(WIDTH, DUSK)
    sheet.height = HEIGHT
    sheet.paste(_scene(card), 0, 0)
    width = RIGHT - LEFT

    sheet.write(card.heading, LEFT, 68, Pen(26, AMBER, bold=True), width)
    beside_emblems = width - EMBLEM * len(card.emblems) - 12
    sheet.squeeze(card.title, LEFT, 128, Pen(56, INK, bold=True, serif=True), beside_emblems)
    sheet.write(card.terms, LEFT, 186, Pen(26, MUTED), width)
    sheet.fill(Box(LEFT, 222, width, 2), RAISED)

    sheet.write(card.name, LEFT, 270, Pen(38, INK, bold=True), width)
    taken = sheet.write(card.score, LEFT, 358, Pen(112, AMBER, bold=True), width - 120)
    sheet.write(card.score_label, LEFT + taken + 16, 388, Pen(28, MUTED), 104)
    _floor_bar(sheet, card, Box(LEFT, 440, width, 56))

    right = RIGHT
    for badge in reversed(card.badges):
        pen = Pen(24, INK, bold=True)
        pill = text.width_of(badge, pen) + 36
        sheet.fill(Box(right - pill, 532, pill, 48), RAISED, 24)
        sheet.write(badge, right - pill // 2, 556, pen, pill, "centre")
        right -= pill + 10
    sheet.write(card.outcome, LEFT, 556, Pen(32, INK), right - LEFT)
    sheet.write(card.hall, 96, 58, Pen(34, INK, bold=True, serif=True), 300)
    return sheet.png(full_colour=True)


def _scene(card: ResultCard) -> Image.Image:
    """The Tower fading into the dusk, the hero at its foot, and the mutators' emblems."""
    scene = Image.new("RGBA", (WIDTH, HEIGHT), DUSK)
    poster = art.picture("tower/art/poster.svg", 640)
    margin = (poster.width - POSTER) // 2  # leaves out its frame, and the heroes at its foot
    scene.paste(poster.crop((margin, 40, margin + POSTER, 40 + HEIGHT)))
    fade = Image.linear_gradient("L").rotate(90).resize((150, HEIGHT))
    scene.paste(DUSK, (POSTER - fade.width, 0), fade)
    scene.alpha_composite(art.picture("hall/logo.svg", 56), (30, 30))
    scene.alpha_composite(art.picture(card.hero, 240), (14, HEIGHT - 250))
    for number, emblem in enumerate(reversed(card.emblems), 1):
        scene.alpha_composite(art.picture(emblem, EMBLEM), (RIGHT + 6 - EMBLEM * number, 88))
    return scene.convert("RGB")


def _floor_bar(sheet: Sheet, card: ResultCard, box: Box) -> None:
    """A step for each floor, lit as far as the hero got."""
    gap = 8
    stride = (box.width + gap) // card.floors
    for floor in range(1, card.floors + 1):
        step = Box(box.x + stride * (floor - 1), box.y, max(1, stride - gap), box.height)
        is_lit = floor <= card.floor
        sheet.fill(step, AMBER if is_lit else RAISED, 12)
        pen = Pen(26, DUSK if is_lit else MUTED, bold=is_lit)
        sheet.write(str(floor), step.centre, step.middle, pen, step.width, "centre")
