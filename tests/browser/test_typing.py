"""A push never takes focus, wipes a draft or moves a reader."""

import pytest
from playwright.sync_api import expect

PAUSE = 400  # milliseconds, which keeps a talker within the rate limit


@pytest.fixture
def pair(hall, host, visitor):
    ming = visitor("小明", locale="zh-CN")
    ming.join(hall.url + host.path)
    return host, ming


def test_enter_that_confirms_an_ime_candidate_does_not_send(pair):
    ann, ming = pair
    draft, keyboard = ming.page.locator("#draft"), ming.context.new_cdp_session(ming.page)
    draft.focus()

    def enter(code):
        key = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": code}
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": "\r", **key})

    keyboard.send(
        "Input.imeSetComposition", {"text": "nihao", "selectionStart": 5, "selectionEnd": 5}
    )
    enter(13)  # as Chrome and Firefox report it: during the composition
    keyboard.send("Input.insertText", {"text": "你好"})
    enter(229)  # as Safari does: just after it
    expect(draft).to_have_value("你好")
    draft.press("Enter")
    assert ann.heard("你好") == 1
    expect(ming.page.locator(".said .text")).to_have_text(["你好"])


def test_a_draft_its_caret_and_the_scroll_position_survive_pushes(pair):
    ann, ming = pair
    for number in range(14):
        ann.say(f"line {number}")
        ming.page.wait_for_timeout(PAUSE)
    expect(ming.stream.get_by_text("line 13")).to_be_in_viewport()
    ming.stream.evaluate("stream => stream.scrollTo(0, 40)")
    draft = ming.page.locator("#draft")
    draft.fill("还没写完")
    draft.press("ArrowLeft")

    ann.say("one more")
    assert ann.ask("fill", size=12) is None
    expect(ming.page.locator(".seat")).to_have_count(12)
    expect(ming.stream).to_contain_text("one more")
    expect(draft).to_be_focused()
    assert draft.evaluate("draft => [draft.value, draft.selectionStart]") == ["还没写完", 3]
    assert ming.stream.evaluate("stream => stream.scrollTop") == 40

    ming.page.locator("#to-latest").click()
    expect(ming.stream.get_by_text("one more")).to_be_in_viewport()


def test_focus_stays_on_a_button_that_a_push_replaces(pair):
    ann, ming = pair
    ming.key("ready").focus()
    assert ann.ask("addbot") is None
    expect(ming.page.locator("#controls")).to_contain_text("还差 1 人")
    expect(ming.key("ready")).to_be_focused()


def test_a_whisper_finished_after_dawn_is_kept_and_not_said_aloud(hall, first_night):
    wolf, seer, witness, victim = first_night(hall.url, browsers=(0, 1, 2))
    wolf.page.locator("#draft").fill("tomorrow the seer")
    wolf.act("kill", victim.fact("seat"))
    seer.key(f"seat-{wolf.fact('seat')}").press("Space")  # by keyboard alone
    seer.key("do-check").press("Enter")
    expect(wolf.stream).to_contain_text("Day 1")
    wolf.page.locator("#draft").press("Enter")
    expect(wolf.page.locator("#toast")).to_contain_text("nobody has read it")
    expect(wolf.page.locator("#draft")).to_have_value("tomorrow the seer")
    seer.say("good morning")
    expect(witness.page.locator(".said .text")).to_have_text(["good morning"])
