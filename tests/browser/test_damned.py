"""Damned in a real browser: a whole game, and keys, locks and the idle clock."""

import re
import time
from contextlib import suppress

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


def test_friends_and_bots_play_a_game_of_six_from_the_countdown_to_the_recap(hall, visitor):
    ann, ming = table = [
        visitor("Ann", viewport=DESKTOP),
        visitor("小明", locale="zh-CN", theme="light"),
    ]
    ming.join(ann.open_room(hall.url, game="damned"))
    ann.key("fill-6").click()
    for player in table:
        player.key("ready").click()
    ming.key("hold").click()
    expect(ann.stream).to_contain_text("stopped the countdown")
    ming.key("ready").click()
    expect(ann.page.locator(".tile")).to_have_count(13, timeout=40_000)  # after the countdown

    ming.page.locator("#draft").fill("我先打好字")
    play_until(table, ann, "speak")
    ann.key("claims").click()
    ann.page.locator("#claims-dialog [data-key=do-claim-hold-7]").click()
    claim = ming.page.locator(".claim", has_text="Ann:").filter(has_text="7号房")
    claim.get_by_role("button", name="记下").click()
    expect(claim).to_contain_text("已记下")
    ann.say("")
    expect(ann.key("do-done")).to_have_count(0)
    expect(ming.page.locator("#draft")).to_have_value("我先打好字")

    ming.page.reload()
    ming.key("notes").click()
    expect(ming.key("note-7-suspect")).to_have_attribute("aria-pressed", "true")
    expect(ming.page.locator("#note-7")).to_contain_text("Ann 说危险")
    check(ming.page)

    seat = ming.fact("seat")
    ming.page.goto("about:blank")
    ann.page.locator(".bar [data-open=people-dialog]").click()
    ann.key(f"replace-{seat}").click()
    ann.page.keyboard.press("Escape")
    play_until([ann], ann, "over")
    ming.page.goto(ann.page.url)
    expect(ming.page.locator(".fates li")).to_have_count(6)
    with ann.page.expect_download() as download:
        ann.key("log").click()
    assert "Ann: I hold the card for room 7." in download.value.path().read_text("utf-8")
    ming.key("recap").click()
    first = ming.page.locator("#album img").first
    expect(first).to_have_attribute("src", re.compile("/zh-hans/1.png"), timeout=90_000)
    expect(first).not_to_have_js_property("naturalWidth", 0)


def test_a_key_is_given_and_used_and_typing_keeps_the_floor(tmp_path, visitor):
    staged = {"traitor": 1, "at": [3, 3, 12, 12, 12, 12], "keys": [2], "locked": [1], "round": 2}
    settings = {"STAGED_DAMNED": staged, "DAMNED_CLOCKS": {"decision": 60}}
    with Hall(tmp_path, settings=settings) as hall:
        ann, bo = table = [visitor("Ann"), visitor("Bo")]
        bo.page.emulate_media(reduced_motion="no-preference")
        bo.join(ann.open_room(hall.url, game="damned"))
        ann.key("fill-6").click()
        for player in table:
            player.key("ready").click()
        ann.key("start").click()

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
