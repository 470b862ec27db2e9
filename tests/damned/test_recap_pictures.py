"""How the recap's pages are laid out and drawn."""

from io import BytesIO
from itertools import combinations

import pytest
from django.utils import translation
from PIL import Image, ImageColor

from damned import recap
from damned.display import layout
from damned.recap import build, paging
from damned.recap.pictures import manor, paint
from damned.recap.pictures.palettes import PALETTES
from pictures.drawing.shapes import Box
from pictures.drawing.text import ELLIPSIS
from tests.damned.test_recap import NAMES, Game, by_bots, story_of
from tests.werewolf.test_recap_pictures import AWKWARD, overlap

TALLEST = 2600


@pytest.fixture
def blank_art(monkeypatch):
    """Layout needs only its size, and drawing it is what takes the time."""

    def blank(_board, _trails, width, _colours):
        return Image.new("RGB", (width, width * layout.HEIGHT // layout.WIDTH))

    monkeypatch.setattr(manor, "whole", blank)
    monkeypatch.setattr(manor, "small", blank)


def sheets(names, language):
    with translation.override(language):
        recaps = [build.recap(story_of(by_bots(n, n, "random"), names)) for n in (3, 9)]
        return [(page, paint(page, "night")) for each in recaps for page in paging.pages(each)]


@pytest.mark.usefixtures("blank_art")
@pytest.mark.parametrize("language", ["en", "zh-hans"])
class TestLayout:
    def test_awkward_names_neither_collide_nor_leave_the_page(self, language):
        for _, sheet in sheets(AWKWARD, language):
            assert sheet.height <= TALLEST
            for words, box in sheet.lines:
                assert 24 <= box.x <= box.right <= sheet.width - 24, words
                assert 24 <= box.y <= box.bottom <= sheet.height - 24, words
            assert [(a, b) for a, b in combinations(sheet.lines, 2) if overlap(a[1], b[1])] == []

    def test_nothing_is_cut_short(self, language):
        for page, sheet in sheets(NAMES, language):
            written = [words for words, _ in sheet.lines]
            assert page.title in written
            assert [words for words in written if ELLIPSIS in words] == []


@pytest.mark.parametrize("players", range(3, 10))
def test_every_line_bears_its_seat_and_no_badge_covers_another(players):
    whole = build.recap(story_of(by_bots(players, players, "random")))
    lines = whole.overview.trails
    assert [{badge.text for badge in line.badges} for line in lines] == [
        {str(seat)} for seat in range(1, players + 1)
    ]
    for journey in whole.routes.journeys:
        boxes = [Box(b.left, b.top, b.width, b.height) for b in journey.trail.badges]
        assert not any(overlap(a, b) for a, b in combinations(boxes, 2))


def test_a_route_is_drawn_through_its_doors_in_its_colour():
    overview = Game().do(3, "move", to=8).recap().overview
    board = manor.whole(overview.board, overview.trails, layout.WIDTH, PALETTES["paper"])
    hall, colour = layout.centre(0), ImageColor.getrgb(overview.fates[2].person.colour)

    def is_walked(room):
        there = layout.centre(room)
        door = Box.around((hall.x + there.x) // 2, (hall.y + there.y) // 2, 30)
        return colour in board.crop((door.x, door.y, door.right, door.bottom)).get_flattened_data()

    assert [room for room in (3, 6, 7, 10) if is_walked(room)] == [7]


@pytest.mark.parametrize("style", recap.STYLES)
def test_pages_are_small_pngs_in_their_style(style):
    ground = ImageColor.getrgb(PALETTES[style].ground)
    for page in recap.pages(story_of(by_bots(3, 3, "random")), style):
        png = page.draw()
        image = Image.open(BytesIO(png))
        assert (image.format, image.width) == ("PNG", 1080)
        assert len(png) < 350_000
        assert image.convert("RGB").getpixel((8, 8)) == pytest.approx(ground, abs=8)
