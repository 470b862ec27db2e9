"""A real worker and beat. Each of the two ways to fire a timer is enough by itself."""

from threading import Event

import pytest

from config.celery import app
from config.server import embedded_celery
from lobby.kit.rules import CLOCK
from lobby.matches import albums, gameplay, schedule
from lobby.models import Heartbeat
from lobby.rooms.locking import locked
from pictures import drawing_process
from pictures.models import Album, Picture
from tests.support.programs import until
from tests.support.rooms import Party
from werewolf.rules import RULES


@pytest.fixture
def brisk_party(transactional_db, settings, monkeypatch):
    settings.BOT_PAUSE = (0.05, 0.1)
    settings.WEREWOLF_CLOCKS = {"earliest_dawn": 0.2, "latest_held_dawn": 0.3, "day": 0.5}
    app.control.purge()
    return Party(None, monkeypatch)


def plays_until_the_vote(party):
    """The third phase, which takes bots' moves, the held dawn and the day's deadline."""
    party.deal("Ann", "villager wolf idiot idiot villager villager villager")
    return until(lambda: party.state.moment >= 3)


def test_countdowns_fire_with_the_sweep_off(brisk_party):
    with embedded_celery.workers():
        assert plays_until_the_vote(brisk_party)
    assert not Heartbeat.objects.exists()


def test_the_sweep_fires_with_countdowns_off(brisk_party, monkeypatch):
    monkeypatch.setattr(schedule, "start_countdown", lambda timer: None)
    with embedded_celery.workers(), embedded_celery.beat():
        assert plays_until_the_vote(brisk_party)


def test_deadlines_fire_while_twenty_recaps_wait_to_be_drawn(brisk_party, monkeypatch):
    finished = Party(None, monkeypatch).deal("Bo", "wolf idiot villager villager")
    finished.play("Bo", "kill", 2)
    with locked(finished.room.pk) as table:
        gameplay.apply(table, CLOCK, RULES.read_command({"do": "dawn"}))
    for number in range(20):  # an unknown language is drawn as English
        albums.order(finished.table.match, 1, "dark", f"x-{number}")
    waiting = Album.objects.filter(is_done=False)
    may_draw, draw = Event(), drawing_process.run
    monkeypatch.setattr(drawing_process, "run", lambda *args: may_draw.wait(60) and draw(*args))

    with embedded_celery.workers():
        assert plays_until_the_vote(brisk_party)
        assert waiting.count() >= 20
        may_draw.set()
        assert until(Picture.objects.exists, seconds=60)
        waiting.delete()
