import pytest

from lobby.models import Player
from lobby.rooms import presence
from tests.support.rooms import refusal

CARDS = "villager seer wolf idiot villager villager villager villager villager"


@pytest.fixture
def game(party):
    return party.deal("Ann Bo Cy", CARDS).come("Eye", watch=True)


def test_a_reload_does_not_count_as_leaving(game):
    frame = game.screen("Ann")
    frame()
    game.connected.clear()
    presence.depart(game.room.pk, game.users["Bo"].pk)
    game.wait(2)
    game.connect("Bo")
    game.wait(4)
    assert frame() == ""


def test_a_bot_takes_the_seat_after_ninety_seconds_and_gives_it_back(game):
    game.disconnect("Bo")
    assert 'aria-label="Away"' in game.page("Cy")
    game.wait(89)
    assert 2 in game.table.seats_of_people
    game.wait(2)
    assert 2 not in game.table.seats_of_people
    game.connect("Bo")
    assert refusal(game.play, "Bo", "ready") == "bot_in_seat"
    game.ask("Bo", "reclaim")
    assert 2 in game.table.seats_of_people


def test_coming_back_starts_the_ninety_seconds_again(game):
    for _ in range(2):
        game.disconnect("Bo")
        game.wait(60)
        game.connect("Bo")
    assert 2 in game.table.seats_of_people


def test_missed_actions_never_cost_a_seat(game):
    game.wait(280)
    assert game.state.phase == "vote"
    assert game.table.seats_of_people == {1, 2, 3}


def test_a_host_paced_room_waits_for_the_hosts_word(party):
    party.deal("Ann Bo", CARDS, pace="host")
    assert refusal(party.ask, "Ann", "replace", seat=2) == "seat_in_use"
    party.disconnect("Bo")
    party.wait(200)
    assert party.state.phase == "night"
    party.ask("Ann", "replace", seat=2)
    party.wait(4)
    assert party.state.phase != "night"


def test_a_volunteer_comes_before_a_bot_and_sees_what_the_seat_has_seen(game):
    game.play("Bo", "check", 3)
    game.ask("Eye", "volunteer", on=True)
    frame = game.screen("Eye")
    assert "learns about" not in frame()
    game.disconnect("Bo")
    game.wait(91)
    assert "learns about" in frame()
    game.connect("Bo")
    assert "learns about" not in game.page("Bo")
    assert refusal(game.ask, "Bo", "reclaim") == "not_seated"


def test_nobody_is_made_a_substitute_against_their_will(game):
    assert (
        refusal(game.ask, "Ann", "replace", seat=9, member=game.member("Eye").pk)
        == "cannot_substitute"
    )


def test_whoever_has_seen_one_seat_never_gets_another(game):
    game.ask("Eye", "volunteer", on=True)
    game.ask("Bo", "leave")
    game.ask("Ann", "replace", seat=2, member=game.member("Eye").pk)
    game.come("Bo").ask("Bo", "volunteer", on=True)
    bo = game.member("Bo").pk
    assert refusal(game.ask, "Ann", "replace", seat=9, member=bo) == "cannot_substitute"
    game.disconnect("Cy")
    game.wait(91)
    assert (game.member("Bo").seat, game.table.holders[3].bot_stands_in) == (None, True)

    game.ask("Eye", "leave")
    game.ask("Ann", "replace", seat=2, member=bo)
    assert list(
        Player.objects.filter(user=game.users["Bo"]).values_list("seat", "was_replaced")
    ) == [(2, False)]


def test_someone_who_left_finds_their_own_seat_again(game):
    game.ask("Bo", "leave")
    assert 2 not in game.table.seats_of_people
    game.come("Bo").ask("Bo", "reclaim")
    game.play("Bo", "check", 3)
    assert game.state[2].findings == ((3, "wolf"),)


def test_a_table_with_no_player_present_pauses_until_one_returns(game):
    game.disconnect("Ann", "Bo", "Cy")
    left = game.seconds_left
    game.wait(600)
    assert "Paused until a player comes back" in game.page("Eye")
    game.connect("Bo")
    assert (game.seconds_left, game.table.seats_of_people) == (pytest.approx(left), {1, 2, 3})
    game.wait(left + 1)
    assert game.state.phase != "night"


def test_a_crashed_process_does_not_leave_its_people_present(game):
    game.connected.clear()
    game.wait(34)
    assert game.table.match.paused_at
