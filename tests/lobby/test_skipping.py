import pytest
from django.db import connection

from lobby.games import GAMES
from lobby.kit import snapshots
from lobby.matches import skipping
from lobby.requests import Skip
from lobby.rooms import dispatch, timers
from tests.support.rooms import change_game, refusal


@pytest.fixture
def bots_only(party):
    party.come("Ann").ask("Ann", "stand")
    party.ask("Ann", "fill", size=9)
    party.ask("Ann", "start")
    return party


def test_the_bots_play_outside_any_transaction_and_the_journal_holds_every_step(
    bots_only, monkeypatch
):
    depths, outside, usual = set(), len(connection.atomic_blocks), GAMES["werewolf"].bot
    change_game(monkeypatch, bot=lambda *a: depths.add(len(connection.atomic_blocks)) or usual(*a))
    bots_only.ask("Ann", "skip")
    match = bots_only.table.match
    assert (depths, bool(match.ended_at)) == ({outside}, True)
    changes = match.journal.order_by("pk").values_list("change", flat=True)
    assert list(snapshots.replay(map(bytes, changes)))[-1] == bytes(match.snapshot)


def test_no_bot_moves_while_the_rest_is_worked_out(bots_only):
    rest = skipping.play_the_rest(bots_only.room.pk)
    bots_only.wait(8)
    assert rest.follow(bots_only.table.match)


def test_an_ending_that_a_move_has_outdated_is_not_saved(bots_only):
    room, ann = bots_only.room.pk, bots_only.users["Ann"].pk
    rest = skipping.play_the_rest(room)
    bots_only.wait(16)
    timers.sweep()
    assert refusal(dispatch.attempt, room, ann, Skip(id="s"), None, rest) == "too_late"
    assert bots_only.table.is_running
