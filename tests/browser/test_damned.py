"""Damned in a real browser: one game of two rounds, since each page and each deal costs seconds."""

import re

from playwright.sync_api import expect

from tests.browser.test_looks import check
from tests.support.pages import DESKTOP
from tests.support.programs import until

TASK = """() => {
  if (document.querySelector(".finale")) return "over";
  return document.querySelector("#actions [data-turn]")?.dataset.turn ??
    document.querySelector("[data-key=do-ready]")?.dataset.command;
}"""


def press(player, selector):
    player.use(player.page.locator(selector))


def test_friends_and_bots_play_from_the_countdown_to_the_recap_one_by_keyboard(hall, visitor):
    ann = visitor("Ann", viewport=DESKTOP)
    ann.by_keyboard = True
    ming = visitor("小明", locale="zh-CN", theme="light")
    ming.join(ann.open_room(hall.url, game="damned"))
    for scene in (count_down, ask_and_give_a_key, claim_and_take_notes, move, end_with_a_stand_in):
        scene(ann, ming)


def count_down(ann, ming):
    ann.key("fill-6").click()
    ann.key("ready").click()
    ming.key("ready").click()
    ming.key("hold").click()
    expect(ann.stream).to_contain_text("stopped the countdown")
    expect(ming.key("hold")).to_have_count(0)
    ming.key("ready").click()
    expect(ann.page.locator(".tile")).to_have_count(13)


def ask_and_give_a_key(ann, ming):
    ming.key("claims").click()
    ming.page.get_by_text("问问别人").click()
    check(ming.page)
    ming.key("do-claim-question-1").click()
    ming.key("offer").click()
    ming.page.locator("#offer-note").fill("<i>open 1</i>")
    ming.key("do-give-1").click()
    expect(ming.page.locator(".idle")).to_be_visible()
    ming.page.locator("#draft").press("x")
    expect(ming.page.locator(".idle")).to_be_hidden()
    ming.say("")
    ming.page.locator("#draft").fill("我先打好字")
    expect(ann.page.locator("#actions")).to_contain_text("“<i>open 1</i>”")
    ann.use(ann.page.get_by_role("button", name="Take it"))


def claim_and_take_notes(ann, ming):
    expect(ann.page.locator("#actions")).to_contain_text("小明 asks what you think.")
    press(ann, "[data-key=claims]")
    for _ in range(3):  # from the safe room, at which it opens for one who was asked
        ann.page.keyboard.press("ArrowLeft")
    press(ann, "[data-key=do-claim-hold-7]")
    claim = ming.page.locator(".claim", has_text="Ann：").filter(has_text="7号房")
    claim.get_by_role("button", name="记下").click()
    expect(claim).to_contain_text("已记下")
    press(ann, "[data-key=room-1]")
    press(ann, "#room-dialog [data-mark=dangerous]")
    expect(ann.page.locator("[data-mark=dangerous]")).to_have_attribute("aria-pressed", "true")
    press(ann, "#room-dialog [data-topic=heading]")
    press(ann, "[data-key=do-done]")
    expect(ann.key("do-done")).to_have_count(0)
    expect(ming.page.locator("#draft")).to_have_value("我先打好字")


def move(ann, ming):
    expect(ming.page.locator("[data-turn=move]")).to_be_visible()
    ming.key("room-1").click()
    expect(ming.page.locator(".plan:not([hidden])")).to_contain_text("没有钥匙")
    ming.page.emulate_media(reduced_motion="no-preference")
    ming.page.evaluate("() => { Element.prototype.animate = (way) => (window.way = way); }")
    ming.key("room-7").click()
    expect(ming.page.locator(".route:not([hidden])")).to_have_attribute("data-plan", "7")
    ming.key("do-move-7").click()
    until(lambda: ming.page.evaluate("window.way"))
    ming.page.emulate_media(reduced_motion="reduce")
    expect(ann.key("room-7")).to_have_accessible_description(re.compile("Here, in order: .*小明"))

    expect(ann.page.locator("#actions")).to_contain_text("You said room 1.")
    press(ann, ".tile.suggested")
    expect(ann.page.get_by_role("button", name="Unlock and enter")).to_be_focused()
    ann.page.keyboard.press("Enter")
    expect(ann.stream).to_contain_text("Ann unlocks room 1.")
    expect(ming.page.locator("#fittings [href*=lock-shut]")).to_have_count(0)


def end_with_a_stand_in(ann, ming):
    ming.key("notes").click()
    expect(ming.key("note-7-suspect")).to_have_attribute("aria-pressed", "true")
    expect(ming.page.locator("#heard-7")).to_contain_text("Ann 说危险")
    check(ming.page)
    ming.page.goto("about:blank")
    ann.page.locator(".bar [data-open=people-dialog]").click()
    ann.key("replace-2").click()
    ann.page.keyboard.press("Escape")
    press(ann, "[data-key=do-ready]")
    press(ann, "[data-key=do-done]")
    press(ann, ".tile.reachable[data-room='0']")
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

    ming.page.goto(ming.key("record").evaluate("link => link.href") + "replay/")
    thoughts = ming.page.locator(".bot-thoughts li")
    expect(thoughts.first).to_be_hidden()
    ming.page.get_by_label("机器人", exact=True).check()
    expect(thoughts.last).to_be_in_viewport()
    ming.page.get_by_label("全部", exact=True).check()
    expect(ming.page.locator("#stage")).to_be_visible()
