import json
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.sockets import Caller
from tests.support.taps import DEAF_TIME
from tests.tower.climbers import SETTLED_VIEW, query


def test_a_host_schedules_tomorrow_which_opens_with_the_same_floors_for_two(hall, visitor):
    def registered(name):
        account = Caller(hall.url)
        account.post("/register/", name=name, password="lantern-light")
        return visitor(name).take_over(account).page

    def first_floor(page):
        """All of it, since the Lantern lifts the fog."""
        page.goto(hall.url)
        expect(page.locator("#daily h2")).to_have_text("Lantern night")
        page.get_by_role("link", name="Take the challenge").click()
        expect(page.locator("[name=hero]")).to_have_text(["Mage"])
        page.click("[name=hero]")
        page.click("#gate")
        expect(page.locator("#prompt")).to_be_visible()
        page.wait_for_timeout(DEAF_TIME)
        page.get_by_role("button", name="Go ahead").click()
        expect(page.get_by_role("heading", name="Choose a rune")).to_be_visible()
        return json.loads(page.evaluate(SETTLED_VIEW))

    host, player = (registered(name) for name in ("Day Owl", "Lark"))
    query(
        hall,
        "INSERT INTO accounts_user_groups (user_id, group_id) SELECT u.id, g.id "
        "FROM accounts_user u, auth_group g WHERE u.name = 'Day Owl' AND g.name = 'Hosts'",
    )
    tomorrow = datetime.now(UTC).date() + timedelta(days=1)
    host.goto(f"{hall.url}/calendar/")
    host.get_by_role("link", name="Set the daily challenge").click()
    expect(host.locator("[name=day]")).to_have_value(str(tomorrow))
    host.fill("[name=title]", "Lantern night")
    host.select_option("[name=archetype]", label="Mage")
    host.select_option("[name=nightmare]", "2")
    for mutator in ("lantern", "glass"):
        host.check(f"[value={mutator}]")
    expect(host.locator("[value=drought]")).to_be_disabled()
    expect(host.locator("#preview .mutators b")).to_have_text(["Glass", "Lantern"])
    host.get_by_role("button", name="Schedule it").click()
    expect(host.get_by_text("The challenge is scheduled.")).to_be_visible()
    player.goto(hall.url)
    expect(player.locator("#daily")).not_to_contain_text("Lantern night")

    # The hall's clock is shared with other tests, so a day passes by moving its dates back.
    query(hall, "UPDATE contests_plan SET first_day = date(first_day, '-1 day')")
    query(hall, "UPDATE contests_daily SET day = date(day, '-1 day')")
    theirs = first_floor(host)
    host.goto("about:blank")
    ours = first_floor(player)
    assert (ours["floor"], ours["nightmare"], len(ours["monsters"]) > 5) == (1, 2, True)
    assert theirs == ours

    player.wait_for_timeout(DEAF_TIME)
    player.get_by_role("button", name="Skip").click()
    player.get_by_role("button", name="Menu").click()
    player.click("#retire")
    player.locator("#confirm [value=yes]").click()
    expect(card := player.get_by_role("link", name="Result card")).to_be_visible()
    player.wait_for_timeout(DEAF_TIME)
    card.click()
    expect(player.locator(".result-card > img")).to_have_js_property(
        "naturalWidth", 1200, timeout=60_000
    )
