"""Clocks through a hang of the database, a silent sweep and steps of the system clock."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Event

import pytest
from axes.models import AccessAttempt
from django.utils import timezone

from common import disk
from config.models import Arrival
from lobby.live.database import db
from lobby.matches import clock as game_clock
from lobby.models import Heartbeat, Timer
from lobby.rooms import backlog, outages, presence, timers
from tests.support.rooms import Party

CARDS = "wolf seer villager villager"
MINUTE, HOUR = timedelta(minutes=1), timedelta(hours=1)
STEPS = [-HOUR, timedelta(seconds=-7), 8 * HOUR, timedelta(days=-400)]


@pytest.fixture
def game(party):
    """The knife closes in 50 seconds, and the night in 70."""
    party.deal("Ann Bo Cy Di", CARDS).wait(10)
    return party


def hang_at(moment, clock, monkeypatch):
    """A minute passes just after the services have read the time for the `moment`th time."""
    readings = []

    def now():
        readings.append(clock.now)
        if len(readings) == moment:
            clock.now += MINUTE
        return readings[-1]

    monkeypatch.setattr(timezone, "now", now)
    return readings


@pytest.mark.parametrize("moment", range(1, 5))
def test_a_hang_at_any_point_of_a_sweep_is_added_once(game, clock, monkeypatch, moment):
    readings = hang_at(moment, clock, monkeypatch)
    for _ in range(4):
        timers.sweep()
    assert len(readings) > moment
    assert game.seconds_left == pytest.approx(70)
    assert all(member.is_present for member in game.table.people)


def test_a_beat_that_hung_does_not_undo_a_later_one(game, clock, monkeypatch):
    judge = game_clock.gap_between

    def overtaken(*moments):
        monkeypatch.setattr(game_clock, "gap_between", judge)
        clock.now += MINUTE
        outages.beat()
        return judge(*moments)

    monkeypatch.setattr(game_clock, "gap_between", overtaken)
    outages.beat()
    timers.sweep()
    assert game.seconds_left == pytest.approx(70)


def test_a_deadline_that_hung_on_its_way_to_the_lock_waits_for_the_gap(game, clock, monkeypatch):
    game.wait(49.99)
    knife = Timer.objects.get(kind="timeout")

    def hang(_moment):
        clock.now += MINUTE

    monkeypatch.setattr(backlog, "wait_for_those_before", hang)
    timers.fire(knife.token)
    assert not game.state.night.knife_closed


def test_a_command_sent_again_after_an_outage_is_not_too_late(game, clock):
    game.wait(49.5)
    clock.now += MINUTE
    game.wait(0.1)
    game.wait(4)
    game.play("Ann", "kill", 3)
    game.wait(25)
    assert game.table.match.journal.filter(command__do="kill").exists()


def test_a_deadline_strikes_once_the_grace_is_over(game, clock):
    game.wait(49.5)
    clock.now += MINUTE
    game.wait(0.1)
    game.wait(7)
    assert not game.state.night.knife_closed
    game.wait(2)
    assert game.state.night.knife_closed


def test_a_deadline_lets_a_command_that_is_queueing_go_first(transactional_db, clock, monkeypatch):
    party = Party(clock, monkeypatch).deal("Ann Bo Cy Di", CARDS)
    party.wait(59.5)
    monkeypatch.setattr(backlog, "LONGEST_WAIT", 60)
    knife, is_free = Timer.objects.get(kind="timeout"), Event()

    def slow_command():
        is_free.wait(30)
        party.play("Ann", "kill", 3)

    async def race():
        command = asyncio.create_task(db(slow_command))
        await asyncio.sleep(0)
        clock.now = knife.due
        with ThreadPoolExecutor() as worker:
            firing = asyncio.wrap_future(worker.submit(timers.fire, knife.token))
            await asyncio.wait([firing], timeout=0.5)
            is_free.set()
            await asyncio.gather(command, firing)

    asyncio.run(race())
    assert party.table.match.journal.filter(command__do="kill").exists()


def test_a_phase_that_begins_while_the_sweep_is_silent_gets_its_time_and_no_more(game, clock):
    game.wait(25)
    clock.now += MINUTE
    game.play("Ann", "kill", 3)
    game.play("Bo", "check", 1)
    assert game.state.phase == "day"
    clock.now += MINUTE
    timers.sweep()
    assert game.seconds_left == pytest.approx(game.state.options.clocks.day)


def test_a_secret_move_in_an_outage_leaves_the_public_clock_alone(game, clock):
    zero = game.table.match.clock_zero
    clock.now += MINUTE
    game.play("Bo", "check", 1)
    assert game.table.match.clock_zero == zero


def test_a_game_dealt_while_the_sweep_is_silent_has_its_whole_night(party, clock):
    timers.sweep()
    clock.now += MINUTE
    party.deal("Ann Bo Cy Di", CARDS)
    clock.now += MINUTE
    timers.sweep()
    assert party.seconds_left == pytest.approx(80)


@pytest.mark.parametrize("step", STEPS, ids=str)
class TestAStepOfTheSystemClock:
    def test_play_goes_on(self, game, clock, step):
        clock.now += step
        game.play("Bo", "check", 1)
        timers.sweep()
        assert game.seconds_left == pytest.approx(70)
        game.wait(75)
        assert (game.state.phase, game.table.room.closed_at) == ("day", None)

    def test_a_pause_keeps_its_time_left(self, game, clock, step):
        game.ask("Ann", "pause")
        game.wait(20)
        clock.now += step
        timers.sweep()
        game.ask("Ann", "resume")
        assert game.seconds_left == pytest.approx(70)

    def test_leases_lapse_and_an_absent_host_is_replaced_on_time(self, game, clock, step):
        game.disconnect("Ann")
        clock.now += step
        timers.sweep()
        game.connected.remove(game.users["Di"].pk)  # as when a process dies
        game.wait(presence.LEASE.seconds + 4)
        assert [member.is_present for member in game.table.people] == [False, True, True, False]
        assert game.table.room.host_id == game.users["Ann"].pk
        game.wait(60)
        assert game.table.room.host_id == game.users["Bo"].pk

    def test_a_countdown_to_the_start_runs_out(self, db, clock, monkeypatch, step):
        party = Party(clock, monkeypatch, game="damned").come("Ann", "Bo", "Cy")
        timers.sweep()
        for name in party.users:
            party.ask(name, "ready", on=True)
        clock.now += step
        timers.sweep()
        assert party.table.match is None
        party.wait(11)
        assert party.table.is_running


def test_limits_count_on_from_where_they_were_when_the_clock_steps_back(db, clock):
    timers.sweep()
    Arrival.objects.create(at=clock.now - MINUTE)
    AccessAttempt.objects.create(failures_since_start=5)
    clock.now -= HOUR
    timers.sweep()
    assert Arrival.objects.get().at == clock.now - MINUTE
    assert AccessAttempt.objects.get().attempt_time == clock.now


def test_the_hall_is_not_ready_while_its_last_sweep_lies_in_the_future(db, client, clock):
    timers.sweep()
    clock.now -= HOUR
    assert client.get("/readyz").status_code == 503
    timers.sweep()
    assert (client.get("/readyz").status_code, Heartbeat.objects.get().at) == (200, clock.now)


def test_clocks_wait_while_the_disk_has_room_for_a_beat_but_not_for_a_move(game, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(disk, "is_full", lambda: True)
        game.wait(96)
    assert (game.state.night.knife_closed, game.seconds_left) == (False, pytest.approx(70))
