"""What can be measured of the look, at the smallest phone, in both languages and themes."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.hall import Hall

LOOKS = [("en-GB", "dark"), ("zh-CN", "light")]


@pytest.fixture(scope="module")
def hall(browser, tmp_path_factory):
    """Its first night lasts, so that the page holds still to be measured."""
    clocks = {"earliest_dawn": 100, "latest_held_dawn": 100}
    with Hall(tmp_path_factory.mktemp("looks"), settings={"WEREWOLF_CLOCKS": clocks}) as hall:
        yield hall


def check(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= 360, page.url
    found = Axe().run(page).response["violations"]
    serious = [
        (v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")
    ]
    assert serious == [], page.url


@pytest.mark.parametrize(("locale", "theme"), LOOKS)
def test_pages_fit_a_phone_and_pass_axe(hall, visitor, locale, theme):
    ann = visitor("W" * 20, locale=locale, theme=theme)
    for path in (
        "/",
        "/login/",
        "/register/",
        "/recover/",
        "/nowhere",
        "/werewolf/cards/",
        "/werewolf/board/",
    ):
        ann.page.goto(hall.url + path)
        check(ann.page)
    ann.open_room(hall.url)
    check(ann.page)
    for dialog in ("invite", "people-dialog", "setup", "menu-dialog"):
        ann.page.locator(f".bar [data-open={dialog}]").click()
        check(ann.page)
        ann.page.keyboard.press("Escape")
    for path in ("/account/", "/history/"):
        ann.page.goto(hall.url + path)
        check(ann.page)


@pytest.mark.parametrize(("locale", "theme"), LOOKS)
def test_a_table_of_eighteen_shows_seats_clock_and_task_without_scrolling(
    hall, visitor, locale, theme
):
    ann = visitor("Ann", locale=locale, theme=theme)
    ann.open_room(hall.url)
    ann.key("fill-12").click()
    for size in range(13, 19):
        expect(ann.page.locator(".seat")).to_have_count(size - 1)
        ann.key("addbot").click()
    expect(ann.page.locator(".seat")).to_have_count(18)
    ann.key("start").click()
    ann.look_at_card()
    for selector in (
        ".clock",
        "#actions",
        "#draft",
        *(f"[data-key=seat-{n}]" for n in range(1, 19)),
    ):
        expect(ann.page.locator(selector)).to_be_in_viewport(ratio=1)
    boxes = ann.page.locator(".seat").evaluate_all(
        "seats => seats.map((s) => s.getBoundingClientRect())"
    )
    for box, neighbour in zip(boxes, boxes[1:] + boxes[:1], strict=True):
        assert (
            max(abs(box["x"] - neighbour["x"]), abs(box["y"] - neighbour["y"])) > box["width"] >= 30
        )
    check(ann.page)


def test_language_and_theme_are_switched_from_inside_a_room(hall, visitor):
    ann = visitor("Ann")
    ann.open_room(hall.url)
    ann.page.get_by_role("button", name="Menu").click()
    ann.page.get_by_role("button", name="Light or dark").click()
    ann.page.get_by_role("button", name="中文").click()
    expect(ann.key("start")).to_have_text("开始游戏")
    expect(ann.page.locator("html")).to_have_attribute("data-theme", "light")
