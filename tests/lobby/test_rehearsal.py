"""A bot thinks before its room is locked, and plays as if it had thought under the lock."""

from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.db import transaction

from lobby.games import GAMES
from lobby.matches import bot_precompute
from lobby.models import JournalEntry, Timer
from lobby.rooms import timers
from tests.support.rooms import change_game


@pytest.fixture
def game(party):
    return party.deal("Ann", "villager wolf wolf seer witch guard villager villager")


@pytest.fixture
def thoughts(monkeypatch):
    """For each time that a bot is asked, whether a timer held the lock."""
    asked, held = [], []
    bot, locked = GAMES["werewolf"].bot, timers.locked

    @contextmanager
    def watched(*args):
        with locked(*args) as table:
            held.append(True)
            yield table
        held.clear()

    monkeypatch.setattr(timers, "locked", watched)
    change_game(monkeypatch, bot=lambda *args: asked.append(bool(held)) or bot(*args))
    return asked


def next_timer():
    return Timer.objects.earliest("due", "kind", "seat")


def next_bot():
    return Timer.objects.filter(kind=Timer.BOT).earliest("due")


def fire(timer, clock):
    clock.now = max(clock.now, timer.due)
    timers.fire(timer.token)


def stored(game):
    journal = JournalEntry.objects.order_by("pk").values_list("actor", "command", "at", "version")
    return game.state, list(journal), set(Timer.objects.values_list("kind", "seat", "due"))


def test_rehearsed_moves_are_those_made_under_the_lock(game, clock, monkeypatch):
    def play_on():
        start = clock.now
        with transaction.atomic():
            for _ in range(40):
                if game.table.is_running:
                    fire(next_timer(), clock)
            result = stored(game)
            transaction.set_rollback(True)
        clock.now = start
        return result

    precomputed = play_on()
    monkeypatch.setattr(timers, "precompute", lambda *_: None)
    assert len(precomputed[1]) > 15
    assert precomputed == play_on()


def test_no_bot_thinks_while_a_bots_move_holds_the_lock(game, clock, thoughts):
    fire(next_bot(), clock)
    assert JournalEntry.objects.count() == 2
    assert set(thoughts) == {False}


def a_long_wait(game, clock):
    clock.now += bot_precompute.KEEPS_FOR + timedelta(seconds=0.01)


def a_newcomer(game, clock):
    game.come("Eye", watch=True)


@pytest.mark.parametrize("meanwhile", [a_long_wait, a_newcomer])
def test_a_rehearsal_that_is_out_of_date_is_dropped(game, clock, thoughts, monkeypatch, meanwhile):
    def overtaken(*args):
        result = bot_precompute.precompute(*args)
        meanwhile(game, clock)
        return result

    monkeypatch.setattr(timers, "precompute", overtaken)
    fire(next_bot(), clock)
    assert thoughts[-1] is True
    assert JournalEntry.objects.latest("pk").at == clock.now
    assert JournalEntry.objects.count() == 2


@pytest.mark.usefixtures("something_fails_alone")
def test_a_bot_that_fails_in_rehearsal_passes(game, clock, monkeypatch):
    change_game(monkeypatch, bot=lambda *_: 1 / 0)
    fire(next_bot(), clock)
    assert (game.table.match.failures, JournalEntry.objects.count()) == (0, 1)
