from datetime import UTC, datetime, timedelta
from pathlib import Path

from icalendar import Calendar
from playwright.sync_api import expect

from tests.tower.climbers import query


def test_a_host_schedules_a_night_and_a_guest_is_led_into_its_room(hall, visitor):
    host, guest = visitor("Night Owl").page, visitor("Ann", fresh=True).page
    host.goto(f"{hall.url}/register/")
    host.fill("[name=name]", "Night Owl")
    host.fill("[name=password]", "lantern-light")
    host.click("main button")
    query(
        hall,
        "INSERT INTO accounts_user_groups (user_id, group_id) SELECT u.id, g.id "
        "FROM accounts_user u, auth_group g WHERE u.name = 'Night Owl' AND g.name = 'Hosts'",
    )
    day = datetime.now(UTC).date() + timedelta(days=2)
    host.goto(f"{hall.url}/calendar/?day={day}")
    host.get_by_role("link", name="Schedule a game night").click()
    host.fill("[name=title]", "Manor night")
    host.get_by_role("radio", name="Damned").check()
    host.get_by_role("button", name="Schedule it").click()
    try:
        link = host.get_by_label("Invitation link").input_value()
        host.goto("about:blank")
        zone = {"timezoneId": "Asia/Kolkata"}
        guest.context.new_cdp_session(guest).send("Emulation.setTimezoneOverride", zone)
        guest.goto(link)
        expect(guest.locator(".own-time")).to_contain_text("01:30")
        guest.fill("[name=name]", "Ann")
        guest.get_by_role("button", name="Count me in").click()
        expect(guest.get_by_text("You have a seat")).to_be_visible()
        with guest.expect_download() as download:
            guest.get_by_role("link", name="Add to my calendar").click()
        (event,) = Calendar.from_ical(Path(download.value.path()).read_bytes()).walk("VEVENT")
        assert event.start.isoformat() == f"{day}T20:00:00+00:00"

        query(hall, "UPDATE nights_night SET starts_at = datetime('now')")
        guest.wait_for_url("**/r/*/", timeout=60_000)
        expect(guest.locator("#stream")).to_contain_text("Ann is now the host")
    finally:  # the hall's home page is shared with other tests
        query(hall, "DELETE FROM nights_signup")
        query(hall, "DELETE FROM nights_night")
