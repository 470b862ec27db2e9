"""The second tap cancels the first one's answer, or else lands on the page that it led to."""

import pytest
from playwright.sync_api import expect

from tests.support.slow_network import slow_network
from tests.support.sockets import Caller
from tests.tower.climbers import query

TAP_TWICE = "(it, gap) => { setTimeout(() => it.click()); setTimeout(() => it.click(), gap) }"
STOP_THE_CLOCK = "Date.now = () => 1e12; window.setTimeout = () => 0"


@pytest.fixture(scope="module")
def slow(hall):
    with slow_network(hall.port) as url:
        yield url


def tap_twice(page, button, gap, **fields):
    for name, value in fields.items():
        page.fill(f"main [name={name}]", value)
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request))
    with page.expect_event("load"):
        button.evaluate(TAP_TWICE, gap)
    assert len(posts) == 2


def users_called(hall, name):
    return len(query(hall, f"SELECT id FROM accounts_user WHERE name = '{name}'"))


def test_take_a_seat(hall, slow, host, visitor):
    page = visitor("Twice Pia", fresh=True).page
    page.goto(slow + host.path)
    tap_twice(page, page.get_by_role("button", name="Take a seat"), 120, name="Twice Pia")
    expect(page.locator("#stream")).to_contain_text("Twice Pia")
    assert users_called(hall, "Twice Pia") == 1


def test_play_with_bots(hall, slow, visitor):
    page = visitor("Twice Rune", fresh=True).page
    page.goto(slow)
    page.fill("#werewolf [name=name]", "Twice Rune")
    tap_twice(page, page.locator("#werewolf button[name=bots]"), 200)
    expect(page.locator("#controls")).to_be_attached()
    hosted = "lobby_room JOIN accounts_user u ON u.id = host_id WHERE u.name = 'Twice Rune'"
    assert len(query(hall, f"SELECT code FROM {hosted}")) == 1


def test_register_and_set_the_password(slow, visitor):
    page = visitor("Twice Oda", fresh=True).page
    page.goto(f"{slow}/register/")
    button, shown = page.locator("main button.primary"), page.locator(".recovery-code")
    tap_twice(page, button, 300, name="Twice Oda", password="lantern-light")
    code = shown.inner_text()
    assert page.reload().request.method == "GET"
    expect(shown).to_have_text(code)
    page.get_by_role("button", name="中文").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("恢复码")
    expect(shown).to_have_text(code)

    page.context.clear_cookies()
    page.goto(f"{slow}/recover/")
    tap_twice(page, button, 120, name="Twice Oda", code=code, password="moonlit-ridge")
    expect(shown).not_to_have_text(code)


def test_count_me_in(hall, slow, visitor):
    (owl := Caller(hall.url)).post("/register/", name="Twice Owl", password="lantern-light")
    query(
        hall,
        "INSERT INTO accounts_user_groups (user_id, group_id) SELECT u.id, g.id "
        "FROM accounts_user u, auth_group g WHERE u.name = 'Twice Owl' AND g.name = 'Hosts'",
    )
    planner = visitor("Twice Owl").take_over(owl).page
    planner.goto(f"{hall.url}/calendar/?day={query(hall, 'SELECT date(julianday() + 2)')[0][0]}")
    planner.get_by_role("link", name="Schedule a game night").click()
    planner.fill("[name=title]", "Twice night")
    planner.get_by_role("button", name="Schedule it").click()
    try:
        link = planner.get_by_label("Invitation link").input_value()
        page = visitor("Twice Bo", fresh=True).page
        page.goto(link.replace(hall.url, slow))
        tap_twice(page, page.get_by_role("button", name="Count me in"), 200, name="Twice Bo")
        expect(page.get_by_text("You have a seat")).to_be_visible()
        assert users_called(hall, "Twice Bo") == 1
    finally:  # the hall's home page is shared with other tests
        query(hall, "DELETE FROM nights_signup")
        query(hall, "DELETE FROM nights_night")


def test_the_second_tap_does_not_confirm_a_code_that_has_just_appeared(hall, visitor):
    page = visitor("Twice Cy", script=STOP_THE_CLOCK).page
    page.goto(f"{hall.url}/register/")
    page.fill("[name=name]", "Twice Cy")
    page.fill("[name=password]", "lantern-light")
    page.click("main button.primary")
    box = page.get_by_role("button", name="I have saved it").bounding_box()
    page.evaluate("addEventListener('submit', (it) => { it.preventDefault(); window.sent = 1 })")
    page.mouse.click(box["x"] + 9, box["y"] + 9)
    assert not page.evaluate("window.sent")
