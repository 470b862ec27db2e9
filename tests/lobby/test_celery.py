"""A real worker and beat. Each of the two ways to fire a timer is enough by itself."""

import pytest

from config import clockwork
from config.celery import app
from lobby.models import Heartbeat
from lobby.services import schedule
from tests.support.programs import until
from tests.support.rooms import Party


@pytest.fixture
def brisk_party(transactional_db, settings, monkeypatch):
    settings.BOT_PAUSE = (0.05, 0.1)
    settings.WEREWOLF_CLOCKS = {"earliest_dawn": 0.2, "latest_held_dawn": 0.3, "day": 0.5}
    app.control.purge()
    return Party(None, monkeypatch)


def plays_until_the_vote(party):
    party.deal("Ann", "villager wolf idiot idiot villager villager villager")
    return until(lambda: party.state.phase == "vote" or party.state.day > 1)


def test_countdowns_fire_with_the_sweep_off(brisk_party):
    with clockwork.worker():
        assert plays_until_the_vote(brisk_party)
    assert not Heartbeat.objects.exists()


def test_the_sweep_fires_with_countdowns_off(brisk_party, monkeypatch):
    monkeypatch.setattr(schedule, "start_countdown", lambda timer: None)
    with clockwork.worker(), clockwork.beat():
        assert plays_until_the_vote(brisk_party)
