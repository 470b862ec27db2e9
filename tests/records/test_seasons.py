from datetime import UTC, date, datetime, timedelta

import pytest
from django.conf import settings as configured

from accounts import hosts
from accounts.services import delete_account
from records import seasons, tasks, titles
from records.models import Award, Season, SeasonScore
from records.recomputing import recompute
from tests.records.support import accounts, finish

pytestmark = pytest.mark.django_db


def utc(*parts):
    return datetime(*parts, tzinfo=UTC)


def spans():
    return [(str(it), bool(it.closed_at)) for it in Season.objects.order_by("first_day")]


@pytest.fixture
def plan(client, clock):
    clock.now = utc(2027, 2, 10, 12)
    hosts.appoint(host := accounts("Host")[0])
    client.force_login(host)

    def post(first_day, last_day, name="", page="/seasons/"):
        reply = client.post(page, {"name": name, "first_day": first_day, "last_day": last_day})
        return "" if reply.status_code == 302 else reply.context["form"].errors.as_text()

    return post


@pytest.mark.parametrize(
    ("last_day", "midnight"),
    [  # New York's days of 23 and 25 hours
        (date(2027, 3, 14), utc(2027, 3, 15, 4)),
        (date(2027, 11, 7), utc(2027, 11, 8, 5)),
    ],
)
def test_a_season_ends_at_local_midnight_when_the_clocks_change(
    settings, clock, last_day, midnight
):
    settings.TIME_ZONE = "America/New_York"
    season = Season.objects.create(first_day=last_day - timedelta(days=9), last_day=last_day)
    users = accounts()
    clock.now = midnight - timedelta(seconds=1)
    inside = finish(users)
    tasks.keep_up()
    assert (season.ends_at, Season.objects.get().closed_at) == (midnight, None)
    clock.now = midnight
    outside = finish(users)
    assert inside.record.season == season
    assert outside.record.season.starts_at == midnight
    clock.now += seasons.GRACE
    tasks.keep_up()
    assert [is_closed for _name, is_closed in spans()] == [True, False]


def test_beat_catches_up_after_downtime_and_gives_each_title_once(clock):
    assert tasks.keep_up.name in [it["task"] for it in configured.CELERY_BEAT_SCHEDULE.values()]
    users = accounts()
    for moment in (utc(2027, 3, 31, 23), utc(2027, 4, 1)):
        clock.now = moment
        finish(users, "wolf")
    clock.now = utc(2028, 1, 5)
    tasks.keep_up()
    tasks.keep_up()
    assert spans() == [("2027 Q1", True), ("2027 Q2", True), ("2028 Q1", False)]
    won = Award.objects.exclude(season=None).order_by("pk")
    assert [(it.user.name, titles.text_of(it.code)) for it in won] == [
        ("Ann", "Werewolf Champion · 2027 Q1"),
        ("Ann", "Werewolf Champion · 2027 Q2"),
    ]


def test_a_frozen_board_outlasts_late_records_recomputing_and_deletion(client, clock):
    clock.now = played = utc(2027, 3, 1)
    season = finish(users := accounts(), "wolf").record.season
    clock.now = utc(2027, 4, 2)
    seasons.turn()
    finish(users, at=played)
    delete_account(users[0])
    recompute()
    rows = SeasonScore.objects.order_by("place").values_list("place", "points")
    assert list(rows) == [(1, 50), (2, -50), (2, -50), (2, -50)]
    page = client.get(f"/leaderboards/werewolf/?season={season.pk}").text
    assert page.index("Deleted account") < page.index("<bdi>Bo<")
    assert "Ann" not in page


def test_teammates_with_equal_points_share_the_title(clock):
    season = finish(accounts()).record.season
    clock.now = season.ends_at + seasons.GRACE
    seasons.turn()
    won = Award.objects.filter(season=season).values_list("user__name", "key")
    assert dict(won) == dict.fromkeys(["Bo", "Cy", "Di"], "werewolf.champion")


def test_a_game_may_hold_a_season_open(clock, monkeypatch):
    season = seasons.current()
    clock.now = season.ends_at + timedelta(hours=1)
    settled = season.ends_at + timedelta(hours=2)
    monkeypatch.setattr(seasons, "HOLDS", [lambda season: clock.now < settled])
    seasons.turn()
    assert spans()[0] == (str(season), False)
    clock.now = settled
    seasons.turn()
    assert spans()[0] == (str(season), True)


def test_a_hosts_dates_cut_the_quarters_around_them(plan, client):
    assert plan("２０２７－０３－０１", " 2027/4/15 ", " Spring  Cup ") == ""
    year = seasons.between(date(2027, 1, 1), date(2027, 7, 1))
    assert list(map(str, year)) == ["2027.1.1–2.28", "Spring Cup", "2027.4.16–6.30", "2027 Q3"]
    assert "Last day of Spring Cup" in client.get("/calendar/?day=2027-04-15").text
    for season in Season.objects.all():
        client.post(f"/seasons/{season.pk}/cancel/")
    assert spans() == [("2027 Q1", False)]


def test_the_running_season_takes_a_name_and_an_end_but_keeps_its_days(plan):
    page = f"/seasons/{seasons.current().pk}/"
    assert "in the past" in plan("", "2027-02-09", page=page)
    assert plan("2027-02-01", "2027-05-01", "Long", page) == ""
    assert list(Season.objects.values_list("name", "first_day", "last_day")) == [
        ("Long", date(2027, 1, 1), date(2027, 5, 1))
    ]


def test_bad_dates_are_refused_with_their_cause(plan):
    plan("2027-06-01", "2027-06-30", "June")
    before = spans()
    for first, last, cause in [
        ("2027-02-10", "2027-03-01", "tomorrow at the earliest"),
        ("2027-03-05", "2027-03-01", "before the first"),
        ("2027-03-05", "2027-06-01", "overlap the season “June”"),
        ("2027-06-01", "2027-06-02", "overlap the season “June”"),
        ("2027-07-01", "9999-12-31", "a year at most"),
        ("9999-12-30", "9999-12-31", "two years ahead"),
        ("03/04/2027", "2027-05-01", "valid date"),
    ]:
        assert cause in plan(first, last)
    assert spans() == before


def test_only_hosts_plan_seasons(client):
    client.force_login(accounts("Ann")[0])
    season = seasons.current().pk
    for page in ("/seasons/", f"/seasons/{season}/", f"/seasons/{season}/cancel/"):
        assert client.post(page).status_code == 403


def cancel(client, name):
    client.post(f"/seasons/{Season.objects.get(name=name).pk}/cancel/")
    return seasons.current().last_day


def test_the_running_season_gets_its_end_back_as_later_ones_go_or_move(plan, client):
    running = f"/seasons/{seasons.current().pk}/"
    assert not plan("", "2027-04-15", "Long", running)
    assert not plan("2027-03-01", "2027-03-10", "Cup")
    assert not plan("2027-02-20", "2027-02-25", "Blitz")
    assert not plan("", "2027-02-19", "Renamed", running)
    assert cancel(client, "Blitz") == date(2027, 2, 28)
    cup = f"/seasons/{Season.objects.get(name='Cup').pk}/"
    assert not plan("2027-03-05", "2027-03-10", "Cup", cup)
    assert seasons.current().last_day == date(2027, 3, 4)
    assert cancel(client, "Cup") == date(2027, 4, 15)


def test_a_quarter_that_began_cut_short_gets_its_end_back_too(plan, clock):
    assert not plan("2027-05-10", "2027-05-20", "Cup")
    clock.now = utc(2027, 4, 2)
    assert seasons.current().last_day == date(2027, 5, 9)
    seasons.cancel(Season.objects.get(name="Cup").pk)
    assert str(seasons.current()) == "2027 Q2"


def test_an_end_that_the_host_chose_since_stays(plan, client):
    assert not plan("2027-03-01", "2027-03-10", "Cup")
    assert not plan("", "2027-02-20", "", f"/seasons/{seasons.current().pk}/")
    assert cancel(client, "Cup") == date(2027, 2, 20)
