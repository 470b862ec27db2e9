"""A game that starts by itself, and one that an admin has switched off."""

import pytest

from accounts.models import User
from config.celery import app
from config.server import embedded_celery
from lobby.games import GAMES
from lobby.models import Heartbeat, Room
from tests.lobby.test_pages import client_of
from tests.support.programs import until
from tests.support.rooms import Party, refusal

PLAYERS = ("Ann", "Bo", "Cy")


def all_ready(party):
    party.come(*PLAYERS).come("Eye", watch=True)
    for name in PLAYERS:
        assert party.table.room.starts_at is None
        party.ask(name, "ready", on=True)
    return party


@pytest.fixture
def counting(db, clock, monkeypatch):
    return all_ready(Party(clock, monkeypatch, game="damned"))


def test_the_game_starts_ten_seconds_after_the_last_player_is_ready(counting):
    counting.wait(9)
    assert "The game starts in" in counting.page("Eye")
    counting.wait(1)
    assert counting.table.is_running
    assert refusal(counting.ask, "Bo", "hold") == "game_started"


@pytest.mark.parametrize(("name", "awaited"), [("Bo", 1), ("Ann", 1), ("Eye", 3)])
def test_anyone_can_stop_the_countdown(counting, name, awaited):
    counting.ask(name, "hold")
    counting.wait(12)
    assert (counting.table.match, len(counting.table.awaited)) == (None, awaited)
    assert "stopped the countdown" in counting.page("Cy")


@pytest.mark.parametrize(("name", "do"), [("Eye", "sit"), ("Cy", "stand"), ("Cy", "leave")])
def test_a_newcomer_or_too_few_players_stop_it(counting, name, do):
    counting.ask(name, do)
    counting.wait(12)
    assert counting.table.match is None


def test_a_change_of_options_begins_it_afresh(counting):
    counting.wait(8)
    counting.ask("Ann", "configure", options={"quick": True})
    counting.wait(8)
    assert counting.table.match is None
    counting.wait(2)
    assert counting.table.is_running


def test_bots_alone_and_a_game_without_a_countdown_wait_for_the_host(party, clock, monkeypatch):
    bots = Party(clock, monkeypatch, game="damned").come("Di")
    bots.ask("Di", "stand")
    bots.ask("Di", "fill", size=4)
    party.come("Ann").ask("Ann", "fill", size=4)
    party.ask("Ann", "ready", on=True)
    party.wait(12)
    assert [each.table.match for each in (party, bots)] == [None, None]
    assert 'data-key="start"' in bots.page("Di")


def test_celery_fires_the_countdown_and_then_an_idle_speech(
    transactional_db, settings, monkeypatch
):
    settings.START_COUNTDOWN, settings.DAMNED_CLOCKS = 0.3, {"idle": 0.2}
    app.control.purge()
    party = all_ready(Party(None, monkeypatch, game="damned"))
    with embedded_celery.workers():
        assert until(lambda: party.table.match and party.state.phase == "move")
    assert not Heartbeat.objects.exists()


def switch(slug, off):
    admin = User.objects.filter(is_superuser=True).first()
    browser = client_of(admin or User.objects.create_superuser("Root", "lantern-light"))
    form = {"style": next(iter(GAMES[slug].pictures.styles)), **({"is_off": "on"} if off else {})}
    assert browser.post(f"/admin/lobby/gamedefaults/{slug}/change/", form).status_code == 302


def test_a_game_that_is_switched_off_cannot_be_opened_or_started(counting, client):
    switch("damned", off=True)
    home = client.get("/").text
    assert ["/rooms/new/damned/" in home, "/rooms/new/werewolf/" in home] == [False, True]
    reply = client.post("/rooms/new/damned/", {"name": "Di", "lesson": ""}, follow=True)
    assert ("switched off" in reply.text, Room.objects.count()) == (True, 1)
    counting.wait(12)
    assert refusal(counting.ask, "Ann", "start") == "game_off"
    assert "switched off" in counting.page("Bo")

    switch("damned", off=False)
    counting.ask("Ann", "start")
    switch("damned", off=True)
    counting.wait(16)
    assert counting.state.moment == 2
