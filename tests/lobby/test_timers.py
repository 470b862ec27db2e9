from datetime import timedelta

import pytest

from lobby.models import JournalEntry, Timer
from lobby.rooms import outages, timers
from tests.support.rooms import refusal

CARDS = "wolf seer villager villager"


@pytest.fixture
def game(party):
    return party.deal("Ann Bo Cy Di", CARDS)


def deadline():
    return Timer.objects.get(kind="timeout")


def test_a_timer_fires_once_and_not_before_its_time(game, clock):
    dawn = Timer.objects.get(kind="dawn")
    timers.fire(dawn.token)
    assert JournalEntry.objects.count() == 1
    clock.now = dawn.due
    timers.fire(dawn.token)
    timers.fire(dawn.token)
    assert JournalEntry.objects.count() == 2


def test_a_replaced_timer_does_nothing(game, clock):
    knife = deadline()
    game.play("Ann", "kill", 3)
    clock.now = knife.due
    timers.fire(knife.token)
    assert JournalEntry.objects.count() == 2
    assert deadline().due - knife.due == timedelta(seconds=20)


def test_a_pause_stops_the_clock_and_the_players(game):
    game.wait(10)
    game.ask("Ann", "pause")
    game.wait(500)
    assert refusal(game.play, "Bo", "check", 1) == "paused"
    assert "data-command" not in game.page("Bo")
    game.ask("Ann", "resume")
    assert game.seconds_left == pytest.approx(70)
    game.wait(71)
    assert game.state.phase == "day"


def test_a_hosts_pause_outlasts_everyone_leaving_and_returning(game):
    game.ask("Ann", "pause")
    game.disconnect("Ann", "Bo", "Cy", "Di")
    game.connect("Ann")
    assert game.table.match.paused_at


def test_added_time_moves_the_deadline(game):
    game.wait(81)
    game.ask("Ann", "addtime")
    assert game.seconds_left == pytest.approx(209, abs=1.5)
    game.wait(200)
    assert game.state.phase == "day"
    game.wait(12)
    assert game.state.phase == "vote"


def test_a_host_paced_game_has_no_time_to_add(party):
    assert refusal(party.deal("Ann", CARDS, pace="host").ask, "Ann", "addtime") == "no_clock"


@pytest.mark.parametrize("first_to_wake", ["sweep", "countdown"])
def test_after_an_outage_timers_shift_before_any_fires(game, clock, first_to_wake):
    game.wait(10)
    token = deadline().token
    clock.now += timedelta(hours=7)
    timers.sweep() if first_to_wake == "sweep" else timers.fire(token)
    timers.sweep()
    assert (game.state.phase, game.seconds_left) == ("night", pytest.approx(70))
    assert all(member.is_present for member in game.table.people)
    assert game.table.room.closed_at is None


def test_a_restart_makes_up_for_even_a_short_gap(game, clock):
    game.wait(10)
    clock.now += timedelta(seconds=3)
    outages.make_up_for_outage(certain=True)
    assert game.seconds_left == pytest.approx(70)


def test_a_sweep_that_has_stopped_for_good_delays_the_countdowns_only_once(game, clock):
    game.wait(31)
    for _ in range(2):
        clock.now = deadline().due
        timers.fire(deadline().token)
    assert game.state.night.knife_closed


def test_each_bot_with_something_to_do_has_its_own_timer(party, clock, settings):
    party.deal("Ann", "villager wolf seer witch guard cupid")
    pauses = [
        (timer.due - clock.now).total_seconds() for timer in Timer.objects.filter(kind=Timer.BOT)
    ]
    assert len(pauses) >= 4
    assert all(settings.BOT_PAUSE[0] <= pause <= settings.BOT_PAUSE[1] for pause in pauses)
