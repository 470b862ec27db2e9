"""Damned in a real browser: the last two rounds, and keys, locks and the idle clock."""

import re
import time
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from tests.browser.test_looks import check
from tests.support.hall import Hall
from tests.support.pages import DESKTOP
from tests.support.programs import until

TASK = """() => {
  if (document.querySelector(".finale")) return "over";
  return document.querySelector("#actions [data-turn]")?.dataset.turn ??
    document.querySelector("[data-key=do-ready]")?.dataset.command;
}"""


def take_a_turn(player, task):
    page = player.page
    with suppress(Error):  # the game moved on under the finger
        if task == "move":
            suggested = page.locator(".tile.suggested")
            if not page.locator(".plan:not([hidden]) .primary").count():
                (suggested if suggested.count() else page.locator(".reachable").last).click(
                    timeout=1500
                )
            page.locator(".plan:not([hidden]) .primary").click(timeout=1500)
        else:
            page.locator("#actions button:visible").last.click(timeout=1500)
        expect(page.locator("#actions [aria-busy]")).to_have_count(0)


def play_until(table, player, wanted, seconds=240):
    """Everyone plays along until this is what `player` has to do."""
    deadline = time.monotonic() + seconds
    while True:
        assert time.monotonic() < deadline, f"{wanted} never came"
        for each in table:
            task = each.page.evaluate(TASK)
            if (each, task) == (player, wanted):
                return
            if task not in (None, "over"):
                take_a_turn(each, task)
        time.sleep(0.2)


@pytest.fixture(scope="module")
def hall(browser, tmp_path_factory):
    """Two rounds from the end. Seats 1 and 2 share room 3, and are the first to speak and move."""
    staged = {"traitor": 1, "at": [3, 3, 12, 12, 12, 12], "keys": [2], "locked": [1], "round": 6}
    settings = {"STAGED_DAMNED": staged, "DAMNED_CLOCKS": {"decision": 60}, "START_COUNTDOWN": 4}
    with Hall(tmp_path_factory.mktemp("manor"), settings=settings) as hall:
        yield hall


def press(player, selector):
    player.use(player.page.locator(selector))


def test_friends_and_bots_play_from_the_countdown_to_the_recap_one_by_keyboard(hall, visitor):
    ann = visitor("Ann", viewport=DESKTOP)
    ann.by_keyboard = True
    ming = visitor("小明", locale="zh-CN", theme="light")
    ming.join(ann.open_room(hall.url, game="damned"))
    ann.key("fill-6").click()
    ann.key("ready").click()
    ming.key("ready").click()
    ming.key("hold").click()
    expect(ann.stream).to_contain_text("stopped the countdown")
    ming.key("ready").click()
    expect(ann.page.locator(".tile")).to_have_count(13)

    ming.key("claims").click()
    ming.page.get_by_text("问问别人").click()
    check(ming.page)
    ming.key("do-claim-question-1").click()
    ming.say("")
    ming.page.locator("#draft").fill("我先打好字")
    expect(ann.page.locator("#actions")).to_contain_text("小明 asks what you think.")
    press(ann, "[data-key=claims]")
    for _ in range(3):  # from the safe room, at which it opens for one who was asked
        ann.page.keyboard.press("ArrowLeft")
    press(ann, "[data-key=do-claim-hold-7]")
    claim = ming.page.locator(".claim", has_text="Ann：").filter(has_text="7号房")
    claim.get_by_role("button", name="记下").click()
    expect(claim).to_contain_text("已记下")
    press(ann, "[data-key=room-4]")
    press(ann, "#room-dialog [data-mark=dangerous]")
    expect(ann.page.locator("[data-mark=dangerous]")).to_have_attribute("aria-pressed", "true")
    press(ann, "#room-dialog [data-topic=heading]")
    press(ann, "[data-key=do-done]")
    expect(ann.key("do-done")).to_have_count(0)
    expect(ming.page.locator("#draft")).to_have_value("我先打好字")

    ming.page.reload()
    ming.key("notes").click()
    expect(ming.key("note-7-suspect")).to_have_attribute("aria-pressed", "true")
    expect(ming.page.locator("#heard-7")).to_contain_text("Ann 说危险")
    check(ming.page)

    ming.page.goto("about:blank")
    ann.page.locator(".bar [data-open=people-dialog]").click()
    ann.key("replace-2").click()
    ann.page.keyboard.press("Escape")
    expect(ann.page.locator("#actions")).to_contain_text("You said room 4.")
    press(ann, ".tile.suggested")
    ann.page.keyboard.press("Enter")
    expect(ann.stream).to_contain_text("Ann is cured.")
    press(ann, "[data-key=do-ready]")
    press(ann, "[data-key=do-done]")
    press(ann, ".tile.reachable.at-0")
    ann.page.keyboard.press("Enter")

    with ann.page.expect_download(timeout=30_000) as download:
        ann.key("log").click()
    assert re.search("Ann: .*room 7", download.value.path().read_text("utf-8"))
    ming.page.goto(ann.page.url)
    expect(ming.page.locator(".fates li")).to_have_count(6)
    ming.key("recap").click()
    first = ming.page.locator("#album img").first
    expect(first).to_have_attribute("src", re.compile("/zh-hans/1.png"), timeout=90_000)
    expect(first).not_to_have_js_property("naturalWidth", 0)

    ming.page.goto(f"{hall.url}{ming.key('record').get_attribute('href')}replay/")
    thoughts = ming.page.locator(".bot-thoughts li")
    expect(thoughts.first).to_be_hidden()
    ming.page.get_by_label("机器人", exact=True).check()
    expect(thoughts.last).to_be_in_viewport()
    ming.page.get_by_label("全部", exact=True).check()
    expect(ming.page.locator("#stage")).to_be_visible()


def test_a_key_is_given_and_used_and_typing_keeps_the_floor(hall, visitor):
    ann, bo = table = [visitor("Ann"), visitor("Bo")]
    bo.page.emulate_media(reduced_motion="no-preference")
    bo.join(ann.open_room(hall.url, game="damned"))
    ann.key("fill-6").click()
    for player in table:
        player.key("ready").click()

    bo.key("offer").click()
    bo.page.get_by_label("A short note").fill("<i>open 1</i>")
    bo.key("do-give-1").click()
    expect(bo.page.locator(".idle")).to_be_visible()
    bo.page.locator("#draft").press("x")
    expect(bo.page.locator(".idle")).to_be_hidden()
    bo.say("yours, over")
    expect(ann.page.locator("#actions")).to_contain_text("“<i>open 1</i>”")
    ann.page.get_by_role("button", name="Take it").click()

    play_until(table, bo, "move")
    bo.key("room-1").click()
    expect(bo.page.locator(".plan:not([hidden])")).to_contain_text("you have no key")
    bo.page.evaluate("() => { Element.prototype.animate = (way) => (window.way = way); }")
    bo.key("room-7").click()
    expect(bo.page.locator(".route:not([hidden])")).to_have_attribute("data-plan", "7")
    bo.key("do-move-7").click()
    until(lambda: bo.page.evaluate("window.way"))

    ann.key("room-1").click()
    ann.page.get_by_role("button", name="Unlock and enter").click()
    expect(bo.stream).to_contain_text("Ann unlocks room 1.")
    expect(bo.page.locator("#fittings [href*=lock-shut]")).to_have_count(0)
