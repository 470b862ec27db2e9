from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from icalendar import Calendar

from accounts.models import User
from lobby import calendar
from lobby.games import GAMES
from lobby.models import GameDefaults
from nights import services
from nights.models import Night


def filled(game="werewolf", table=None, **changes):
    options = {name: f.initial for name, f in GAMES[game].options_form.base_fields.items()}
    options |= {"seats": 6, **(table or {})}
    form = {"title": "Full moon", "day": "2030-03-22", "clock": "20:00", "game": game}
    return form | {f"{game}-{k}": v for k, v in options.items() if v is not False} | changes


@pytest.fixture
def hal(host, browser_of):
    return browser_of(host)


def test_a_host_schedules_a_table_with_its_options_and_a_double_send_makes_one(hal):
    for _ in range(2):
        page = hal.post("/nights/new/", filled("damned", {"sp": False, "quick": True}), follow=True)
    night = Night.objects.get()
    assert (night.game, night.seats) == ("damned", 6)
    assert night.starts_at == datetime(2030, 3, 22, 19, tzinfo=UTC)
    assert (night.options["sp"], night.options["quick"]) == (False, True)
    assert "Quick speeches: Yes" in page.text
    assert "Europe/Berlin" in page.text


@pytest.mark.parametrize(
    ("day", "time"), [(" ２０３０－０３－２２ ", "２０：００\u3000"), ("2030年3月22日", "8 pm")]
)
def test_input_as_people_type_it(hal, day, time):
    hal.post("/nights/new/", filled(day=day, clock=time, title="\ufeff Full \r\n moon "))
    night = Night.objects.get()
    assert (night.title, night.starts_at) == ("Full moon", datetime(2030, 3, 22, 19, tzinfo=UTC))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"day": "2030-03-31", "clock": "02:30"}, "There is no 02:30 that day in Europe/Berlin"),
        ({"day": "2030-10-27", "clock": "02:30"}, "02:30 happens twice that day"),
        ({"day": "2030-03-20", "clock": "12:30"}, "it is 13:00 in the hall now"),
        ({"day": "0001-01-01"}, "That day has passed"),
        ({"day": "9999-12-31"}, "a year ahead at most"),
        ({"day": "03/04/2030"}, "year-month-day"),
        ({"clock": "25:00"}, "hours:minutes"),
        ({"table": {"template": "noVillagers", "seats": 4}}, "has 6 to 18 seats"),
        ({"table": {"template": "handPicked"}}, "needs the next field"),
        ({"table": {"template": "handPicked", "board": "seer-villager5"}}, "at least one wolf"),
        ({"table": {"template": "handPicked", "board": "wolf-seer-villager2"}}, "one card for"),
        ({"table": {"pace": "wild"}}, "Select a valid choice"),
    ],
)
def test_a_bad_plan_is_explained_and_what_was_typed_is_kept(hal, changes, message):
    page = hal.post("/nights/new/", filled(**changes)).text
    assert message in page
    assert 'value="Full moon"' in page
    assert not Night.objects.exists()


def test_the_hour_after_a_change_of_the_clocks_is_summer_time(hal):
    hal.post("/nights/new/", filled(day="2030-03-31", clock="03:00"))
    assert Night.objects.get().starts_at == datetime(2030, 3, 31, 1, tzinfo=UTC)


def test_a_hand_picked_board_is_pasted_from_the_builder(hal):
    link = "http://hall.test/werewolf/board/?cards=wolf2-seer-villager3"
    hal.post("/nights/new/", filled(table={"template": "handPicked", "board": link}))
    assert Night.objects.get().options["board"] == "villager3-seer-wolf2"


def test_the_form_starts_from_the_sites_defaults_and_refuses_a_game_that_is_off(hal):
    GameDefaults.objects.create(game="werewolf", options={"sheriff": True})
    GameDefaults.objects.create(game="damned", is_off=True)
    tables = hal.get("/nights/new/").context["form"].tables
    assert list(tables) == ["werewolf"]
    assert tables["werewolf"].options["sheriff"].value() is True
    assert "Choose a game that can be played" in hal.post("/nights/new/", filled("damned")).text


def test_scheduling_it_again_offers_the_same_table_a_week_later(hal, schedule):
    form = hal.get(f"/nights/new/?like={schedule(game='damned').code}").context["form"]
    assert (str(form["day"].value()), form["game"].value()) == ("2030-03-27", "damned")
    assert form.tables["damned"]["seats"].value() == 4


def test_only_so_many_nights_can_be_coming(hal, schedule, monkeypatch):
    monkeypatch.setattr(services, "MOST_COMING", 1)
    schedule()
    assert "Cancel one first" in hal.post("/nights/new/", filled()).text


def test_the_calendar_file_follows_a_change_and_a_cancellation(hal, client, schedule):
    night = schedule("Ann")
    url = night.get_absolute_url()

    def event():
        (only,) = Calendar.from_ical(client.get(f"{url}night.ics").content).walk("VEVENT")
        return only

    first = event()
    title = "狼人夜; A,B\\ END:VEVENT"
    hal.post(f"{url}edit/", filled(title=title))
    second = event()
    hal.post(f"{url}cancel/")
    third = event()
    assert first.start == night.starts_at
    assert first["url"] == f"http://testserver{url}"
    assert second.start == datetime(2030, 3, 22, 19, tzinfo=UTC)
    assert second["summary"] == f"{title} · Werewolf"
    assert first["uid"] == second["uid"] == third["uid"]
    assert [each["sequence"] for each in (first, second, third)] == [0, 1, 2]
    assert (second["status"], third["status"]) == ("CONFIRMED", "CANCELLED")
    assert night.sign_ups.count() == 1


def test_only_hosts_reach_the_hosts_pages(client, browser_of, schedule):
    night = schedule("Ann")
    url, ann = night.get_absolute_url(), night.sign_ups.get().user
    staff = browser_of(User.objects.create_user("Sam", is_staff=True))
    pages = ["/calendar/", "/nights/new/", f"{url}edit/", f"{url}cancel/"]
    for page in [*pages, f"{url}remove/{ann.pk}/"]:
        assert client.post(page).url.startswith("/login/")
        assert staff.post(page, filled()).status_code == 403
    assert "/calendar/" not in staff.get("/").text
    assert Night.objects.get().is_coming


def test_a_host_finds_the_calendar_from_the_home_and_account_pages(hal):
    assert all('href="/calendar/"' in hal.get(page).text for page in ("/", "/account/"))


def test_the_calendar_puts_entries_on_the_sites_days_and_offers_only_days_to_come(
    hal, schedule, monkeypatch
):
    source = calendar.Source(
        title="Feasts",
        icon="sun",
        entries=lambda first, last: [calendar.Entry(day=last, title="<Last feast>")],
        add_label="Plan a feast",
        add_url=lambda day: f"/feast/{day}/",
    )
    monkeypatch.setitem(calendar.SOURCES, "feasts", source)
    schedule(starts_at=datetime(2030, 3, 31, 22, 30, tzinfo=UTC))  # 00:30, in summer time
    march, april = hal.get("/calendar/"), hal.get("/calendar/?day=２０３０-04-09")
    assert "Full moon" not in march.text
    first = april.context["days"][0]
    assert str(first.date) == "2030-04-01"
    assert "Full moon" in [entry.title for _source, entry in first.entries]
    assert "&lt;Last feast&gt;" in march.text
    assert "/feast/2030-03-20/" in march.text
    assert "/feast/2030-03-19/" not in march.text
    assert "Europe/Berlin" in march.text
    assert "does not reach that year" in hal.get("/calendar/?day=9999-12-31").text


def test_no_page_makes_more_queries_for_more_nights_or_people(hal, schedule):
    def queries(night):
        counts = []
        for page in ("/", "/nights/", "/calendar/", night.get_absolute_url()):
            hal.get(page)
            with CaptureQueriesContext(connection) as made:
                assert night.title in hal.get(page).text
            counts.append(len(made))
        return counts

    few = queries(schedule("Ann"))
    for hours in range(3, 9):
        schedule("Bo", "Cy", hours=hours)
    assert queries(schedule(*"ABCDEFG", hours=2)) == few


def test_staff_see_nights_in_the_admin_and_can_cancel_one(schedule, browser_of):
    night, admin = schedule("Ann"), browser_of(User.objects.create_superuser("Root"))
    assert "Ann" in admin.get("/admin/nights/signup/").text
    assert "Full moon" in admin.get(f"/admin/nights/night/{night.pk}/change/").text
    admin.post("/admin/nights/night/", {"action": "cancel", "_selected_action": [night.pk]})
    assert Night.objects.get().state == Night.State.CANCELLED


def test_a_night_keeps_its_game_while_that_is_switched_off(hal, schedule):
    night = schedule(hours=50)
    GameDefaults.objects.create(game="werewolf", is_off=True)
    page = hal.get(f"{night.get_absolute_url()}edit/").text
    assert 'value="werewolf" checked' in page
    assert "The night can keep it" in page
    hal.post(f"{night.get_absolute_url()}edit/", filled(note="Bring tea"))
    assert Night.objects.values_list("game", "note").get() == ("werewolf", "Bring tea")

    again = hal.get(f"/nights/new/?like={night.code}").text
    assert "Choose another game" in again
    assert 'value="damned" checked' not in again
    assert "that can be played" in hal.post(f"/nights/new/?like={night.code}", filled()).text


@pytest.mark.parametrize(
    ("note", "link"),
    [
        ("Call at https://meet.example/a?b=1&c=2.", "https://meet.example/a?b=1&amp;c=2"),
        ("会议：https://meet.example/abc，快来", "https://meet.example/abc"),
        ("Call:https://meet.example/abc <b>", "https://meet.example/abc"),
        ("Call (https://meet.example/abc)", "https://meet.example/abc"),
        ("进www.example.org吧", "http://www.example.org"),
    ],
)
def test_a_link_in_the_note_is_a_link(client, schedule, note, link):
    page = client.get(schedule(note=note).get_absolute_url()).text
    assert f'<a href="{link}" rel="nofollow">' in page


def test_the_rest_of_a_note_stays_text(client, schedule):
    note = '<i>快</i> javascript:alert(1) https://a.example/"onclick="x'
    page = client.get(schedule(note=note).get_absolute_url()).text
    assert "&lt;i&gt;快&lt;/i&gt; javascript:alert(1)" in page
    assert '"onclick=' not in page


def test_a_chinese_date_pads_neither_month_nor_day(client, schedule):
    schedule(starts_at=datetime(2030, 4, 6, 12, tzinfo=UTC))
    assert ">4月6日<" in client.get("/nights/", headers={"Accept-Language": "zh-hans"}).text
