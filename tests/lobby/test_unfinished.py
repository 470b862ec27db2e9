"""A game whose room closes is kept, secret and unrated, and its players can go on with it."""

from datetime import timedelta

import pytest

from accounts.services import create_guest
from config.ops import retention
from lobby.models import ChatLine, JournalEntry, Match, Timer
from lobby.rooms import lifecycle
from tests.moderation.support import browser_of
from tests.support.rooms import refusal

CARDS = "wolf seer villager villager villager"


@pytest.fixture
def idle(party, settings):
    settings.ROOM_EXPIRES_AFTER = 20
    party.deal("Ann Bo Cy", CARDS, pace="host").come("Di", watch=True)
    party.ask("Ann", "kick", member=party.member("Cy").pk)
    party.play("Bo", "check", 1)
    party.wait(24)
    assert party.table.room.closed_at
    settings.ROOM_EXPIRES_AFTER = 10**7
    return party


def test_its_players_find_it_and_resume_it_where_it_stopped(idle):
    game, room = idle.state, idle.room.get_absolute_url()
    bo = browser_of(idle.users["Bo"])
    assert not Timer.objects.exists()
    for address in ("/", "/history/", room, f"{room}?gone"):
        assert 'name="resume"' in bo.get(address).text
    for _ in range(2):
        assert bo.post(room, {"resume": ""}).url == room
    assert "Unfinished" not in bo.get("/").text
    assert "Back to your game" in browser_of(idle.users["Ann"]).get("/").text
    assert refusal(idle.play, "Ann", "kill", 3) == "paused"
    idle.ask("Bo", "resume")
    assert idle.state == game
    idle.play("Ann", "kill", 3)
    assert [member.seat for member in idle.table.seated] == [1, 2, 4, 5]


@pytest.mark.parametrize("name", ["Cy", "Di", "Stranger"])
def test_nobody_else_resumes_it(idle, name):
    user = idle.users.get(name) or create_guest(name)
    assert 'name="resume"' not in browser_of(user).get(idle.room.get_absolute_url()).text
    assert refusal(lifecycle.resume, idle.room.pk, user) == "room_closed"


def test_it_stays_secret_even_from_its_players(idle):
    bo, match = browser_of(idle.users["Bo"]), idle.table.match
    for page in ("", "log.txt", "replay/"):
        assert bo.get(f"{match.get_absolute_url()}{page}").status_code == 404


def test_someone_who_left_a_game_of_bots_plays_on_at_once(party):
    party.deal("Ann", CARDS).ask("Ann", "leave")
    party.wait(200)
    lifecycle.resume(party.room.pk, party.users["Ann"])
    party.play("Ann", "kill", 3)
    assert not party.table.holders[1].walked_out


def test_it_is_kept_for_thirty_days(idle, clock):
    clock.now += timedelta(days=29)
    retention.tidy_if_due()
    assert JournalEntry.objects.exists()
    assert ChatLine.objects.filter(notice="kicked").exists()
    clock.now += timedelta(days=2)
    retention.tidy_if_due()
    assert not Match.objects.exists()
