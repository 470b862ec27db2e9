"""A host's powers cannot arrange ratings. Ann hosts, and is the wolf."""

import pytest

from accounts.services import delete_account
from lobby.models import Match
from lobby.rooms import lifecycle
from records.models import Career, MatchRecord, SeasonScore
from records.recomputing import recompute
from tests.moderation.support import browser_of
from tests.records.support import accounts
from tests.support.rooms import refusal

NAMES = "Ann Bo Cy Di Ed Fay"


@pytest.fixture
def table(party):
    party.users = {user.name: user for user in accounts(NAMES)}
    party.deal(NAMES, "wolf seer villager villager villager villager", pace="host")
    party.play("Ann", "kill", 6)
    party.play("Bo", "check", 1)
    party.wait(31)
    return party


def host(table):
    return table.table.room.host.name


def kick(table, name):
    table.ask(host(table), "kick", member=table.member(name).pk)


def exile(table, seat):
    table.type(host(table), "#开始投票")
    for voter in ("Bo", "Cy"):
        table.type(voter, f"#投 {seat}")
    table.type(host(table), "#计票", confirmed=True)
    assert table.table.match.ending == "good"


def changes():
    rated = Career.objects.filter(rating__isnull=False, user__isnull=False)
    return {it.user.name: it.rating - 1500 for it in rated}


def hand_room_to(table, name):
    table.ask(host(table), "promote", member=table.member(name).pk)


def test_a_host_who_removes_a_player_and_wins_gains_nothing(table):
    hand_room_to(table, "Bo")
    kick(table, "Ann")
    exile(table, 1)
    assert (table.table.match.record.unrated, changes()) == ("removal", {})
    assert not Career.objects.filter(user=table.users["Ann"]).exists()
    history = browser_of(table.users["Ann"])
    assert "No result" in history.get("/history/").text
    assert "No result" not in history.get("/history/?result=lost").text


def test_a_spectator_who_was_made_host_removes_on_the_players_account(table):
    hand_room_to(table, "Bo")
    hand_room_to(table.come("Tab", watch=True), "Tab")
    kick(table, "Ann")
    exile(table, 1)
    assert changes() == {}


def test_a_host_who_removes_a_player_and_loses_is_rated(table):
    kick(table, "Di")
    exile(table, 1)
    assert changes()["Ann"] < 0 < changes()["Di"]


def test_a_host_does_not_escape_by_having_their_own_spectator_remove_them(table):
    hand_room_to(table.come("Tab", watch=True), "Tab")
    kick(table, "Ann")
    exile(table, 1)
    assert changes()["Ann"] < 0


def test_giving_away_the_seat_of_someone_briefly_away_is_a_removal(table):
    hand_room_to(table.come("Tab", watch=True), "Bo")
    table.ask("Tab", "volunteer", on=True)
    table.disconnect("Ann")
    table.ask("Bo", "replace", seat=1, member=table.member("Tab").pk)
    exile(table, 1)
    assert changes() == {}


def test_leaving_during_a_long_pause_costs_nothing(table):
    table.ask("Ann", "pause")
    table.wait(304)
    table.ask("Di", "leave")
    table.ask("Ann", "resume")
    exile(table, 1)
    assert changes()["Di"] > 0


def test_a_player_may_take_over_after_a_pause_of_five_minutes(table):
    table.come("Eye", watch=True).ask("Ann", "pause")
    assert "Take over" in table.page("Bo")
    assert refusal(table.ask, "Bo", "takeover") == "short_pause"
    table.wait(304)
    assert refusal(table.ask, "Eye", "takeover") == "host_only"
    table.ask("Bo", "takeover")
    exile(table, 1)
    assert changes()["Ann"] < 0


@pytest.mark.parametrize("through_a_spectator", [False, True])
def test_an_abort_costs_the_host_and_nobody_else(table, through_a_spectator):
    assert "you lose rating" in table.page("Ann")
    if through_a_spectator:
        hand_room_to(table.come("Tab", watch=True), "Tab")
    table.ask(host(table), "abort")
    assert changes() == {"Ann": -40}
    assert SeasonScore.objects.get().points == -50
    assert recompute().corrected == 0
    ann = browser_of(table.users["Ann"])
    assert "broke the game off" in ann.get("/ratings/werewolf/").text
    assert "1460" in ann.get(f"/players/{table.users['Ann'].pk}/").text


def test_an_abort_in_the_first_phase_is_free(party):
    party.users = {user.name: user for user in accounts()}
    party.deal("Ann Bo Cy Di", "wolf seer villager villager").ask("Ann", "abort")
    assert not MatchRecord.objects.exists()


def test_removing_everyone_and_leaving_is_an_abort(table):
    for name in NAMES.split()[1:]:
        kick(table, name)
    table.ask("Ann", "leave")
    assert changes() == {"Ann": -40}


def test_a_game_that_everyone_left_costs_nobody_and_ends_unrated(table):
    for name in NAMES.split():
        table.ask(name, "leave")
    for name in ("Bo", "Ann", "Cy"):
        lifecycle.resume(table.room.pk, table.users[name])
    table.ask("Bo", "resume")
    exile(table, 1)
    assert (Match.objects.get().record.unrated, changes()) == ("resumed", {})


def test_deleting_an_account_does_not_make_a_game_unrated(table):
    delete_account(table.users.pop("Di"))
    exile(table, 1)
    assert changes()["Ann"] < 0
