"""Hosts schedule a day or a weekly repeat. Today is Wednesday 10 March 2027."""

import json
from datetime import date

import pytest

from tests.tower.contests.contest import MAGE, WARRIOR
from tower import services
from tower.contests import dailies, maps
from tower.contests.models import Plan, Scouting
from tower.contests.views import planning
from tower.rules import Intent

TERMS = {"title": "Friday", "archetype": MAGE, "nightmare": 3, "mutators": ["glass", "lantern"]}


@pytest.fixture
def host(contest):
    return contest.client("Host", is_host=True)


def schedule(host, day, do="save", **changes):
    return host.post("/tower/daily/plan/", {**TERMS, "day": day, "do": do, **changes})


def change(host, day, **changes):
    return host.post(f"/tower/daily/plan/{day}/", {**TERMS, "do": "save", **changes})


def fridays():
    """The titles that hosts gave the next four, as the calendar has them."""
    entries = planning.on_the_calendar(date(2027, 3, 12), date(2027, 4, 2))
    return [None if it.is_routine else it.title for it in entries if it.day.weekday() == 4]


def test_only_a_host_may_schedule_cancel_or_look(contest):
    for client, status in ((contest.client(), 302), (contest.client("Ann"), 403)):
        assert schedule(client, "2027-03-12").status_code == status
        assert schedule(client, "2027-03-12", do="scout").status_code == status
        assert client.post("/tower/daily/plan/2027-03-12/cancel/").status_code == status
    assert not Plan.objects.exists()


def test_a_scheduled_day_opens_with_its_terms_and_is_then_fixed(contest, host):
    schedule(host, "2027-03-11", title="  Fri\u3000day ")
    assert "Fri day" in host.get("/calendar/?day=2027-03-11").text
    contest.wait(hours=12)  # and beat has yet to run
    change(host, "2027-03-11", title="Too late")
    host.post("/tower/daily/plan/2027-03-11/cancel/")
    run = contest.begin_daily("Ann", WARRIOR)
    assert json.loads(json.dumps(run.options)) == {
        "archetype": MAGE,
        "nightmare": 3,
        "twists": ["glass", "lantern"],
    }
    assert run.attempt.daily.title == "Fri day"


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"day": "2027-03-10"}, "That day has opened"),
        ({"day": "9999-12-31"}, "up to a year ahead"),
        ({"day": "2027-03-13"}, "has a challenge already"),
        ({"mutators": ["glass", "lantern", "drought"]}, "two mutators at most"),
        ({"mutators": ["forager"]}, "Select a valid choice"),
        ({"nightmare": 26}, "Select a valid choice"),
        ({"title": "x" * 41}, "at most 40"),
        ({"is_weekly": "on", "last_day": "2027-03-11"}, "cannot end before"),
        ({"is_weekly": "on", "day": "2027-03-21"}, "weekly challenge already"),
    ],
)
def test_a_bad_plan_is_refused_with_its_reason(host, changes, reason):
    schedule(host, "2027-03-13")
    schedule(host, "2027-03-14", is_weekly="on")
    assert reason in schedule(host, **{"day": "2027-03-12", **changes}).text
    assert Plan.objects.count() == 2


def test_one_day_of_a_series_or_all_of_it_can_be_changed_or_cancelled(host):
    schedule(host, "2027-03-12", is_weekly="on")
    assert fridays() == ["Friday"] * 4
    change(host, "2027-03-19", title="Once")
    host.post("/tower/daily/plan/2027-03-26/cancel/")
    assert fridays() == ["Friday", "Once", None, "Friday"]
    change(host, "2027-04-02", title="Renamed", is_weekly="on")
    assert fridays() == ["Renamed", "Once", None, "Renamed"]
    change(host, "2027-03-12", is_weekly="on", last_day="2027-04-01")
    assert fridays() == ["Friday", "Once", None, None]
    host.post("/tower/daily/plan/2027-03-12/cancel/", {"series": ""})
    assert fridays() == [None, "Once", None, None]
    host.post("/tower/daily/plan/2027-03-19/cancel/")
    assert not Plan.objects.exists()


def test_a_change_to_a_series_spares_a_day_that_has_opened_unseen(contest, host):
    schedule(host, "2027-03-12", is_weekly="on")
    contest.at("2027-03-12 00:00:01")
    change(host, "2027-03-19", title="Renamed", is_weekly="on")
    assert fridays() == ["Friday", "Renamed", "Renamed", "Renamed"]


def test_a_plan_outlives_its_host_and_a_class_whose_pack_is_gone(contest, host):
    schedule(host, "2027-03-11")
    Plan.objects.update(archetype="my/bard")
    contest.user("Host").delete()
    contest.next_day()
    assert (dailies.open_days().title, dailies.open_days().archetype) == ("Friday", "")


def test_the_cards_preview_is_harmless_and_the_floors_cost_the_days_rank(contest, host):
    preview = schedule(host, "2027-03-11", do="")
    assert "mutators/lantern.svg" in preview.text.partition('id="preview"')[2]
    assert ("maps" in preview.context, Scouting.objects.exists()) == (False, False)
    assert "maps" not in schedule(host, "2027-03-10", do="scout").context

    looked = schedule(host, "2027-03-11", do="scout")
    assert (len(looked.context["maps"]), Plan.objects.exists()) == (9, False)
    assert str(dailies.seed_of(date(2027, 3, 11))) not in looked.text
    schedule(host, "2027-03-11")
    contest.next_day()
    run = contest.begin_daily("Host")
    for number, intent in enumerate((Intent("set_out"), Intent("move", "up")), 1):
        level = services.play(run.user_id, run.pk, number, intent).climb.state.level
    drawn = maps._map(looked.context["names"], services.Climb(run).state.options, 1, level)
    assert drawn == looked.context["maps"][0]

    run.refresh_from_db()
    contest.finish(run, 900)
    contest.daily("Ann", 100)
    assert contest.board("daily") == [("Ann", 100)]
    contest.next_day()
    contest.daily("Host", 900)
    assert contest.board("daily") == [("Host", 900)]
