from datetime import timedelta

import pytest
from django.conf import settings
from django.core.exceptions import ValidationError

from accounts.models import User
from lobby.models import GameDefaults, Room
from lobby.rooms import lifecycle, outages
from lobby.rooms.locking import locked
from nights import opening, services, tasks
from nights.models import Night


@pytest.fixture
def begin(party, clock):
    """Opens a night's room on time, and gives the party that goes with it."""

    def at_its_time(night):
        clock.now = night.starts_at
        opening.run_due()
        night.refresh_from_db()
        party.room, party.users = night.room, {user.name: user for user in User.objects.all()}
        return party

    return at_its_time


def seated(party):
    return [member.user.name for member in party.table.seated if member.user]


def pass_the_kept_time(party):
    party.clock.now += timedelta(minutes=10)
    opening.run_due()


def test_beat_opens_the_room_on_time_and_once_with_its_options(schedule, clock):
    assert tasks.tend.name in [each["task"] for each in settings.CELERY_BEAT_SCHEDULE.values()]
    night = schedule("Ann", options={"sheriff": True})
    clock.now = night.starts_at - timedelta(seconds=1)
    tasks.tend()
    assert not Room.objects.exists()
    for minutes in (0, 0, 5, 15, 15):
        clock.now = night.starts_at + timedelta(minutes=minutes)
        tasks.tend()
    room = Room.objects.get()
    assert (room.night, room.options, room.is_public) == (night, {"sheriff": True}, False)


def test_after_downtime_a_recent_night_opens_and_an_old_one_is_missed(schedule, clock, client):
    old, recent, cancelled = schedule(hours=1), schedule("Ann", hours=3), schedule(hours=3.5)
    services.cancel(cancelled)
    clock.now = recent.starts_at + timedelta(hours=1)
    opening.run_due()
    assert Room.objects.get().night == recent
    assert Room.objects.get().night.seats_kept_until == clock.now + timedelta(minutes=10)
    assert "never opened" in client.get(old.get_absolute_url()).text


def test_a_night_waits_while_its_game_is_off(schedule, begin):
    night = schedule()
    off = GameDefaults.objects.create(game="werewolf", is_off=True)
    assert begin(night).room is None
    off.delete()
    assert begin(night).room


def test_a_night_that_fails_holds_up_no_other(schedule, begin):
    broken = schedule(game="chess")
    assert begin(schedule()).room == Room.objects.get()
    assert Night.objects.get(pk=broken.pk).is_coming


def test_those_who_signed_up_are_led_to_their_seats(schedule, begin, browser_of, client):
    night = schedule("Ann", "Bo", "Cy", "Di", "Ed")
    party, news = begin(night), f"{night.get_absolute_url()}news/"
    room, ann = party.room.get_absolute_url(), browser_of(party.users["Ann"])
    assert seated(party) == ["Ann", "Bo", "Cy", "Di"]
    assert ann.get(news)["HX-Redirect"] == room
    assert f'href="{room}"' in ann.get("/account/").text
    assert browser_of(party.users["Ed"]).get(news)["HX-Redirect"] == f"{room}?watch"
    assert f'href="{room}?watch"' in client.get(night.get_absolute_url()).text
    assert "Seats are kept for 10 minutes" in party.come("Ann").page("Ann")
    with pytest.raises(ValidationError, match="already begun"):
        services.cancel(night)


@pytest.mark.parametrize("game", ["werewolf", "damned"])
def test_the_game_starts_without_the_host_or_those_who_never_came(schedule, begin, game):
    party = begin(schedule("Ann", "Bo", "Cy", "Di", "Ed", "Flo", game=game))
    party.come("Bo").come("Flo", watch=True).wait(1)
    assert party.table.room.host.name == "Bo"
    opening.run_due()
    assert seated(party) == ["Ann", "Bo", "Cy", "Di"]
    pass_the_kept_time(party)
    assert seated(party) == ["Bo", "Flo"] == [member.user.name for member in party.table.people]
    party.ask("Bo", "fill", size=4)
    party.ask("Flo", "ready", on=True)
    party.ask("Bo", "start")
    assert party.table.is_running


def test_a_game_that_began_early_goes_on_when_the_kept_time_ends(schedule, begin):
    party = begin(schedule("Ann", "Bo")).come("Bo")
    party.wait(1)
    party.ask("Bo", "unseat", member=party.member("Ann").pk)
    party.ask("Bo", "fill", size=4)
    party.ask("Bo", "start")
    pass_the_kept_time(party)
    assert party.table.is_running
    assert [member.user.name for member in party.table.people] == ["Bo"]


def test_somebody_who_came_and_stepped_away_keeps_their_seat(schedule, begin):
    party = begin(schedule("Ann", "Bo")).come("Bo")
    opening.run_due()
    party.disconnect("Bo")
    party.clock.now += timedelta(minutes=6)
    outages.make_up_for_outage()
    pass_the_kept_time(party)
    assert seated(party) == ["Bo"]


def test_the_host_who_comes_gets_the_room_once(schedule, begin):
    party = begin(schedule("Ann")).come("Ann")
    party.wait(1)
    party.come("Hal")
    opening.run_due()
    assert party.table.room.host.name == "Hal"
    party.ask("Hal", "promote", member=party.member("Ann").pk)
    opening.run_due()
    assert party.table.room.host.name == "Ann"


@pytest.mark.parametrize("host_is_deleted", [False, True])
def test_a_latecomer_to_an_empty_room_hosts_it(schedule, begin, host, host_is_deleted):
    night = schedule("Ann", "Bo")
    if host_is_deleted:
        host.delete()
    party = begin(night)
    pass_the_kept_time(party)
    assert seated(party) == []
    party.come("Bo").wait(1)
    assert (seated(party), party.table.room.host.name) == (["Bo"], "Bo")


def test_a_night_leaves_the_lists_when_its_room_closes(schedule, begin, client):
    night = schedule("Ann")
    party = begin(night)
    assert "The room is open" in client.get("/nights/").text
    with locked(party.room.pk) as table:
        lifecycle.close(table)
    pass_the_kept_time(party)
    assert "Full moon" not in client.get("/nights/").text
    assert "is over" in client.get(night.get_absolute_url()).text
