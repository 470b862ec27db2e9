"""What can be measured of the look, at the smallest phone, in both languages and themes."""

import pytest
from playwright.sync_api import expect

from tests.support.looks import findings


def check(page):
    assert findings(page, both_themes=True) == [], page.url


def fits(page):
    """For the second language, whose markup differs in its words alone."""
    assert page.evaluate("document.documentElement.scrollWidth") <= 360, page.url


def test_the_check_notices_planted_faults(visitor):
    page = visitor("").page
    page.set_content('<p style="width: 500px; color: #eee">Faint</p><button></button>')
    found = {finding.split()[0] for finding in findings(page)}
    assert found >= {"508", "color-contrast", "button-name"}


@pytest.mark.parametrize(("locale", "check"), [("en-GB", check), ("zh-CN", fits)])
def test_pages_fit_a_phone_and_pass_axe(hall, visitor, locale, check):
    ann = visitor("W" * 20, locale=locale)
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


def test_a_table_of_eighteen_shows_seats_clock_and_task_in_each_language_and_theme(
    hall, host, visitor
):
    assert [host.ask("fill", size=18), host.ask("start")] == [None, None]
    ann = visitor("Ann").take_over(host)
    ann.page.goto(hall.url + host.path)
    all_in_sight(ann)
    check(ann.page)

    ann.page.get_by_role("button", name="Menu").click()
    ann.page.get_by_role("button", name="Light or dark").click()
    ann.page.get_by_role("button", name="中文").click()
    expect(ann.stream).to_contain_text("第 1 夜")
    expect(ann.page.locator("html")).to_have_attribute("data-theme", "light")
    expect(ann.page.locator("meta[name=theme-color]")).to_have_attribute("content", "#f7efdf")
    all_in_sight(ann)
    fits(ann.page)


def all_in_sight(ann):
    ann.look_at_card()
    for selector in (".clock", "#actions", "#draft"):
        expect(ann.page.locator(selector)).to_be_in_viewport(ratio=1)
    boxes = ann.page.locator(".seat").evaluate_all(
        "seats => seats.map((s) => s.getBoundingClientRect())"
    )
    stage = ann.page.locator("#stage").bounding_box()
    assert len(boxes) == 18
    for box, neighbour in zip(boxes, boxes[1:] + boxes[:1], strict=True):
        assert 0 <= box["left"] < box["right"] <= 360
        assert stage["y"] <= box["top"] < box["bottom"] <= min(stage["y"] + stage["height"], 640)
        assert (
            max(abs(box["x"] - neighbour["x"]), abs(box["y"] - neighbour["y"])) > box["width"] >= 30
        )
