"""A double tap does one thing, and a control that has just arrived under a finger does nothing."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.sockets import Caller
from tests.support.taps import DEAF_TIME, aim_at, double_tap, within

PAINTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
# What a push does to a dock: new elements, of which some mean what the old ones did.
SHOW_DOCK = """(commands) => {
  document.querySelector(".dock").innerHTML = `<div class="row">${commands.map((name) =>
    `<button data-key="do-${name}" data-command="${name}">Do it</button>`
  ).join("")}</div>`;
}"""


def requests_of(person):
    """The list of what the page goes on to ask of the server."""
    sent, seen = [], set()

    def note(frame):
        request = json.loads(frame)
        name = request.get("command", request)["do"]
        if name not in ("ping", "typing") and request["id"] not in seen:
            seen.add(request["id"])
            sent.append(name)

    person.page.on("websocket", lambda socket: socket.on("framesent", note))
    return sent


@pytest.fixture
def ann(hall, visitor):
    ann = visitor("Ann", fresh=True)
    ann.sent = requests_of(ann)
    return ann


def settle(page):
    page.wait_for_timeout(DEAF_TIME)


def test_a_double_tap_does_one_thing_in_the_waiting_room_the_menu_and_a_question(hall, ann):
    ann.open_room(hall.url)
    double_tap(ann.key("stand"))
    double_tap(ann.key("sit"), gap=120)
    double_tap(ann.key("fill-12"))
    double_tap(ann.key("start"), gap=300)
    double_tap(ann.key("peek"))
    expect(ann.page.locator("#card-dialog")).to_be_visible()
    ann.page.keyboard.press("Escape")
    expect(ann.key("peek")).to_have_attribute("aria-pressed", "true")
    double_tap(ann.page.get_by_role("button", name="Menu"))
    double_tap(ann.key("publish"))
    double_tap(ann.key("abort"))
    double_tap(ann.page.locator("#confirm [value=yes]"))
    expect(ann.key("start")).to_be_visible()
    expect(ann.page.locator("dialog[open]")).to_have_count(0)
    assert ann.sent == ["stand", "sit", "fill", "start", "publish", "abort"]


def test_a_second_tap_on_ready_to_go_on_does_not_end_the_speech(hall, ann):
    ann.open_room(hall.url, game="damned")
    ann.key("fill-6").click()
    ann.key("ready").click()
    ann.key("start").click()
    ann.key("do-done").click()
    ann.page.locator(".tile.reachable[data-room='0']").click()
    ann.key("do-move-0").click()
    spot = aim_at(ann.key("do-ready"))
    with within(ann.page, 300):
        ann.page.mouse.click(*spot)
        expect(ann.key("do-done")).to_be_visible(timeout=60_000)
        box = ann.key("do-done").bounding_box()
        ann.page.mouse.click(box["x"] + 9, box["y"] + 9)
    settle(ann.page)
    assert ann.sent[-1] == "ready"
    ann.page.mouse.click(box["x"] + 9, box["y"] + 9)
    settle(ann.page)
    assert ann.sent[-1] == "done"


def test_only_a_control_that_was_already_under_the_finger_hears_a_tap(hall, ann):
    page = ann.page
    ann.open_room(hall.url)

    def tap_after(change, aimed_at):
        page.evaluate(SHOW_DOCK, ["pass", "poison", "save"])
        spot, ann.sent[:] = aim_at(ann.key(f"do-{aimed_at}")), []
        with within(page, 250):
            change()
            page.evaluate(PAINTED)
            page.mouse.click(*spot)
        settle(page)
        return ann.sent

    def show(*commands):
        return lambda: page.evaluate(SHOW_DOCK, commands)

    def next_phase():
        page.evaluate("document.querySelector('[data-phase]').dataset.phase += '+'")

    assert tap_after(show("poison", "pass", "save"), "pass") == []
    assert tap_after(show("explode", "poison", "save"), "pass") == []
    assert tap_after(next_phase, "pass") == []
    assert tap_after(show("poison", "pass", "save"), "save") == ["save"]


def test_a_finger_that_is_down_does_not_press_what_the_button_becomes(hall, ann):
    ann.open_room(hall.url)
    ann.page.mouse.move(*aim_at(ann.key("stand")))
    ann.page.mouse.down()
    ann.key("stand").evaluate("""(button) => { button.dataset.send = '{"do": "leave"}'; }""")
    ann.page.evaluate(PAINTED)
    settle(ann.page)
    ann.page.mouse.up()
    settle(ann.page)
    assert ann.sent == []


def test_quick_play_and_keys_are_heard_at_once(hall, ann):
    page = ann.page
    link = ann.open_room(hall.url)
    spots = [aim_at(ann.key(key)) for key in ("addbot", "stand")]
    bo = Caller(hall.url).join(link.removeprefix(hall.url), "Bo")
    with bo.socket, within(page, 100):
        for people in (2, 3):
            expect(page.locator("#headcount")).to_contain_text(str(people))
            page.mouse.click(*spots[0])
        expect(page.locator("#headcount")).to_contain_text("4")
        page.mouse.click(*spots[1])
        ann.key("sit").press("Enter")
        expect(ann.key("stand")).to_be_visible()
    assert ann.sent == ["addbot", "addbot", "stand", "sit"]


def test_a_held_enter_presses_once(hall, ann):
    ann.open_room(hall.url)
    ann.page.get_by_role("button", name="Menu").focus()
    for _repeat in range(2):
        ann.page.keyboard.down("Enter")
    ann.page.keyboard.up("Enter")
    expect(ann.page.locator("#menu-dialog")).to_be_visible()
