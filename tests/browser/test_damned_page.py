"""One speaker's page in Damned: what a reload keeps, a dock that holds still, and typed buttons."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import DESKTOP, PHONE
from tests.support.sockets import Caller
from tests.support.taps import double_tap

PLACES = """() => [...document.querySelectorAll("#actions button")].map((button) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  return [button.dataset.key, x, y + scrollY, width, height];
})"""
SPARE_ROOM = """() => {
  const [grounds, manor] = [".grounds", ".manor"].map((it) =>
    document.querySelector(it).getBoundingClientRect());
  return Math.abs(Math.min(grounds.width - manor.width, grounds.height - manor.height)) < 1;
}"""


@pytest.fixture
def ann(hall, visitor):
    """It is her turn to speak. Bo, who has a key, has named a card and asked her to room 4."""
    host = Caller(hall.url).open_room("Ann", game="damned")
    bo = Caller(hall.url).join(host.path, "Bo")
    with host.socket, bo.socket:
        assert [host.ask("fill", size=6), bo.ask("ready", on=True), host.ask("start")] == [None] * 3
        assert host.ask("pause") is None  # or a slow machine would lose her the floor
        person = visitor("Ann").take_over(host)
        person.page.goto(hall.url + host.path)
        person.key("resume").first.click()
        bo.wait_for(lambda: "do-done" in bo.panels.get("actions", ""))
        request = {"do": "claim", "topic": "heading", "subject": 4, "partner": 1}
        assert bo.ask("play", phase=bo.fact("phase"), command=request) is None
        bo.say("I have 7, over")
        expect(person.key("do-done")).to_be_visible()
        person.bo = bo
        yield person


def test_a_reload_keeps_the_draft_and_what_was_noted(ann):
    page, draft = ann.page, ann.page.locator("#draft")
    page.get_by_role("button", name="Note it").click()
    expect(page.get_by_role("button", name="Noted")).to_be_visible()
    draft.fill("half a thought")
    page.reload()
    expect(page.get_by_role("button", name="Noted")).to_be_visible()
    expect(draft).to_have_value("half a thought")
    draft.press("Enter")
    expect(ann.stream).to_contain_text("half a thought")
    page.reload()
    expect(ann.stream).to_contain_text("half a thought")
    expect(draft).to_have_value("")

    page.get_by_role("button", name="More chat").click()
    expect(page.locator(".manor")).to_be_hidden()
    page.get_by_role("button", name="Less chat").click()
    for size in (PHONE, {"width": 740, "height": 360}, DESKTOP):
        page.set_viewport_size(size)
        expect(page.locator(".manor")).to_be_in_viewport(ratio=0.99)
        page.wait_for_function(SPARE_ROOM)


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_no_button_moves_in_the_course_of_a_speech(ann, size):
    page = ann.page
    page.set_viewport_size(size)
    places = page.evaluate(PLACES)
    double_tap(ann.key("do-claim-heading-4"))
    expect(ann.key("do-claim-heading-4")).to_be_disabled()
    assert page.evaluate(PLACES) == places
    ann.say("/ask Bo")
    expect(ann.key("offer")).to_be_disabled()
    assert page.evaluate(PLACES) == places
    ann.say("rule out 1 2 3 4 5 6 7 8 9 10 11 12")
    expect(ann.key("claims")).to_be_disabled()
    expect(page.locator(".news")).to_contain_text("A speech has 12 claims at most.")
    expect(ann.stream).to_contain_text("Left as chat, which bots ignore: 1 more.")
    assert page.evaluate(PLACES) == places
    ann.bo.socket.close()
    while not ann.key("away").is_visible() and ann.key("do-done").is_visible():
        page.locator("#draft").press("x", delay=500)  # which keeps the floor
    assert page.evaluate(PLACES) == places


def test_a_buttons_words_act_on_what_the_page_shows(ann):
    page = ann.page
    ann.say("/seen")
    ann.key("do-claim-seen-4").click()
    expect(ann.stream).to_contain_text("seen the card for room 4")
    ann.say("/done")
    ann.bo.wait_for(lambda: 'data-turn="move"' in ann.bo.panels["actions"])
    assert ann.bo.ask("say", channel="table", text="/去大厅", phase=ann.bo.fact("phase")) is None
    page.locator(".tile.reachable[data-room='4']").click()
    ann.say("/go there")
    expect(ann.stream).to_contain_text("Ann moves to room 4.")
