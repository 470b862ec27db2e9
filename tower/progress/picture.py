"""Draws a finished run for a link's preview."""

from dataclasses import dataclass

from django.templatetags.static import static
from django.utils import translation
from django.utils.translation import gettext as _
from PIL import Image

from accounts import site
from pictures import store
from pictures.drawing import art
from pictures.drawing.shapes import Box
from pictures.drawing.sheet import Sheet
from pictures.drawing.text import Pen
from tower.display.names import Names
from tower.models import Run
from tower.progress import wording
from tower.rules.state import Gear
from tower.services import Climb

WIDTH, HEIGHT, POSTER, MARGIN = 1200, 630, 473, 48
GROUND, RAISED, INK, MUTED, AMBER = "#12102b", "#2a2560", "#f7efdf", "#b9b3dc", "#ffb84d"
ENDING_INKS = {"victory": AMBER, "retired": "#6fdcc8", "death": "#ff9aa8"}
LEFT, ROOM = POSTER + MARGIN, WIDTH - POSTER - 2 * MARGIN
HERO, TILE, GAP = 190, 92, 14


@dataclass(frozen=True)
class Content:
    """Words and the static paths of art: plain values, for the drawing process."""

    site: str
    ending: str
    headline: str
    score: int
    facts: str
    hero: str
    worn: list[str]
    runes: list[str]


def picture_of(run: Run, language: str) -> bytes | None:
    with translation.override(language):
        content = _content_of(Climb(run))
    return store.picture(run, "preview", language, draw, content)


def _content_of(climb: Climb) -> Content:
    names, result, hero = Names(climb.book), climb.run.result, climb.state.hero

    def paths(*subjects: str | Gear) -> list[str]:
        return [it.removeprefix(static("")) for it in map(names.picture, subjects) if it]

    return Content(
        site=f"{site.name()} · {_('The Tower')}",
        ending=result.ending,
        headline=str(wording.ENDINGS[result.ending]),
        score=result.score,
        facts=" · ".join(
            [names.of(result.archetype), *wording.circumstances(result, climb.run.kind)]
        ),
        hero=paths(result.archetype, "wanderer")[0],
        worn=paths(*hero.worn.values()),
        runes=paths(*hero.runes),
    )


def draw(content: Content) -> bytes:
    sheet = Sheet(WIDTH, GROUND)
    sheet.height = HEIGHT
    sheet.paste(art.picture("tower/art/poster.svg", POSTER).convert("RGB"), 0, 0)
    sheet.write(content.site, LEFT, 62, Pen(30, MUTED), ROOM)
    _stamp(sheet, content.hero, Box(WIDTH - MARGIN - HERO, 96, HERO, HERO), GROUND)

    beside = ROOM - HERO - GAP
    headline = Pen(76, ENDING_INKS[content.ending], bold=True, serif=True)
    sheet.write(content.headline, LEFT, 142, headline, beside)
    sheet.write(str(content.score), LEFT, 240, Pen(84, INK, bold=True), beside)
    sheet.squeeze(content.facts, LEFT, 330, Pen(34, INK), ROOM)

    for top, row in ((390, content.worn), (390 + TILE + GAP, content.runes)):
        for index, path in enumerate(row[: (ROOM + GAP) // (TILE + GAP)]):
            tile = Box(LEFT + index * (TILE + GAP), top, TILE, TILE)
            sheet.fill(tile, RAISED, 18)
            _stamp(sheet, path, tile.inset(8), RAISED)
    return sheet.png(full_colour=True)


def _stamp(sheet: Sheet, path: str, box: Box, ground: str) -> None:
    drawn = art.picture(path, box.width)
    sheet.paste(Image.alpha_composite(Image.new("RGBA", drawn.size, ground), drawn), box.x, box.y)
