"""How the four styles lay out their pages."""

from io import BytesIO
from itertools import combinations, cycle

import pytest
from django.utils import translation
from msgspec.structs import replace
from PIL import Image

from lobby.games import Story
from pictures.drawing import art
from pictures.drawing.text import ELLIPSIS
from tests.werewolf.examiner import SETUPS
from tests.werewolf.test_recap import (
    LETTERS,
    a_crowded_vote,
    an_eventful_game,
    by_bots,
    chart_stories,
    faces,
    recap_story,
)
from werewolf import recap
from werewolf.display import wording
from werewolf.recap import build, paging, votes
from werewolf.recap.content import Chart, Overview, Recap
from werewolf.recap.styles import PAINTERS
from werewolf.rules.events import Counted

AWKWARD = ["W" * 20, "暮" * 20, "🐺" * 20, "김민준" * 6, "Wolfgang Amadeus Moz", "i"] * 3
TALLEST = 3200


def extreme_counts(names):
    seats = tuple(range(1, 19))
    counts = (
        Counted("tied", seats, tuple((seat, seat % 18 + 1) for seat in seats), (), (), None),
        Counted("exiled", (1,), tuple((seat, 1) for seat in seats[1:]), (1,), (), 2),
        Counted("abstained", (), ((1, None), (2, None), (3, None)), seats[3:12], seats[12:], 1),
    )
    return [Story((count,), faces(names)) for count in counts]


def all_pages(names):
    charts = [*chart_stories(*a_crowded_vote(), names), *extreme_counts(names)]
    found = [page for story in charts for page in paging.chart_pages(votes.chart(story))]
    for game in (an_eventful_game(), by_bots(SETUPS[2], 0)):
        found += paging.recap_pages(build.recap(recap_story(*game, names)))
    return [*found, *every_card_and_cause(names)]


def every_card_and_cause(names):
    story = recap_story(*by_bots(SETUPS[0], 0), names)
    whole = build.recap(story)
    fates = zip(whole.overview.fates, cycle(wording.CAUSES.values()))
    night = translation.gettext("Night %(day)d") % {"day": 10}
    dead = tuple(replace(f, alive=False, end=str(end), when=night, won=True) for f, end in fates)
    return paging.recap_pages(Recap("", replace(whole.overview, fates=dead), ()))


def overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def facts(body):
    if isinstance(body, Chart):
        piles = body.piles + body.apart
        ballots = [ballot for pile in piles for ballot in pile.ballots]
        yield from (body.title, body.verdict.text, *(pile.amount for pile in piles))
        yield from (fact for b in ballots for fact in (b.voter.name, str(b.voter.seat), b.weight))
    elif isinstance(body, Overview):
        yield body.ending
        for fate in body.fates:
            yield from (fate.person.name, fate.person.role, fate.camp_name, fate.when, fate.end)
    else:
        for section in body:
            yield from (section.title, *(n.text for n in section.opening + section.closing))
            for action in section.actions:
                yield from (action.verb, action.result, getattr(action.actor, "role", ""))
                yield from (fact for whom in action.targets for fact in (whom.name, whom.role))


@pytest.mark.parametrize("language", ["en", "zh-hans"])
@pytest.mark.parametrize("style", recap.STYLES)
class TestEveryStyle:
    @pytest.fixture(autouse=True)
    def blank_cards(self, monkeypatch):
        """Layout needs only their size, and drawing them is what takes the time."""
        monkeypatch.setattr(art, "picture", lambda _, wide: Image.new("RGB", (wide, wide * 4 // 3)))

    def test_awkward_names_neither_collide_nor_leave_the_page(self, style, language):
        with translation.override(language):
            pages = all_pages(AWKWARD)
        for page in pages:
            sheet = PAINTERS[style]().paint(page)
            assert sheet.height <= TALLEST
            for words, box in sheet.lines:
                assert 24 <= box.x <= box.right <= sheet.width - 24, words
                assert 24 <= box.y <= box.bottom <= sheet.height - 24, words
            assert [(a, b) for a, b in combinations(sheet.lines, 2) if overlap(a[1], b[1])] == []

    def test_every_fact_is_written_out_in_full(self, style, language):
        with translation.override(language):
            pages = all_pages([f"{letter}x" for letter in LETTERS])
        for page in pages:
            written = [words for words, _ in PAINTERS[style]().paint(page).lines]
            assert [words for words in written if ELLIPSIS in words] == []
            run_on = "".join(written).replace(" ", "")
            assert [fact for fact in facts(page.body) if fact.replace(" ", "") not in run_on] == []


def test_scattered_votes_take_two_charts_and_any_other_count_one():
    scattered, *others = (recap.pages(story, "dark") for story in extreme_counts(LETTERS))
    assert [page.title for page in scattered] == [f"Day 1 · Exile vote ({n}/2)" for n in (1, 2)]
    assert sum(page.text.count("(1 vote): ") for page in scattered) == 18
    assert [len(pages) for pages in others] == [1, 1]


def test_the_styles_differ_in_where_things_stand():
    assert list(PAINTERS) == list(recap.STYLES) == ["dark", "paper", "light", "classic"]
    story = recap_story(*an_eventful_game())
    (chart,) = paging.chart_pages(votes.chart(chart_stories(*a_crowded_vote())[0]))
    for page in (chart, *paging.recap_pages(build.recap(story))[:2]):
        sheets = [painter().paint(page) for painter in PAINTERS.values()]
        places = [{(words, box.x, box.y) for words, box in sheet.lines} for sheet in sheets]
        assert not any(one & other for one, other in combinations(places, 2))


@pytest.mark.parametrize("style", recap.STYLES)
def test_pages_are_small_pngs_in_one_style(style):
    pages = recap.pages(recap_story(*by_bots(SETUPS[3], 0), AWKWARD), style)
    corners = []
    for page in pages:
        png = page.draw()
        image = Image.open(BytesIO(png))
        assert (image.format, image.width) == ("PNG", 1080)
        assert len(png) < 600_000
        corners.append(image.convert("RGB").getpixel((8, 12)))
    assert len(corners) > 1
    assert all(corner == pytest.approx(corners[0], abs=12) for corner in corners)


def test_a_page_keeps_the_language_that_it_was_listed_in():
    (story,) = chart_stories(*a_crowded_vote())
    with translation.override("zh-hans"):
        (page,) = recap.pages(story, "light")
        chinese = page.draw()
    assert page.draw() == chinese != recap.pages(story, "light")[0].draw()
