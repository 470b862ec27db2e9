from random import Random

import pytest

from tests.support.rooms import refusal
from tests.werewolf.accounts import Account
from tests.werewolf.scripted import VILLAGE, Game
from werewolf.bots import POLICIES
from werewolf.rules.commands import PASS, Command

ACCOUNT = Account(acts="early", recalls=("swapped",))


def deal(third="villager", **options):
    return Game(f"magician wolf {third} {VILLAGE} villager", **options)


def test_the_knife_lands_on_the_other_seat_for_one_night():
    game = deal().play("1 swap 4 5, 2 kill 4")
    assert game["deaths"] == {"5": "knife"}
    assert "4" in game.play("open_vote, settle, 1 pass, 2 kill 4")["deaths"]


def test_he_can_turn_the_knife_from_himself_onto_the_wolf():
    assert deal().play("1 swap 1 2, 2 kill 1")["winner"] == "good"


def test_everyone_else_waits_for_him():
    game = deal("seer")
    assert game["awaited"] == [1, 2, 3]
    assert refusal(game.play, "2 kill 4") == refusal(game.play, "3 check 2") == "not_now"


def test_a_check_is_told_by_the_seat_named_and_answered_for_the_seat_hit():
    assert deal("seer").play("1 swap 2 4, 3 check 4")["seer_results"] == [(4, "wolf")]


def test_the_witch_is_told_the_seat_named_and_saves_the_seat_hit():
    game = deal("witch").play("1 swap 4 5, 2 kill 4")
    assert game.view(3).me.knifed == 4
    assert game.play("3 save")["deaths"] == {}


def test_poison_can_come_back_to_the_witch():
    game = deal("witch").play("1 swap 3 5, 2 kill 4, 3 poison 5")
    assert game["deaths"] == {"3": "poison", "4": "knife"}


@pytest.mark.parametrize(("guarded", "deaths"), [(4, {}), (5, {"5": "knife"})])
def test_a_shield_moves_too(guarded, deaths):
    assert deal("guard").play(f"1 swap 4 5, 3 guard {guarded}, 2 kill 4")["deaths"] == deaths


def test_each_seat_is_swapped_once_a_game():
    game = deal().play("1 swap 4 5, 2 kill 7, open_vote, settle")
    assert refusal(game.play, "1 swap 3 4") == "bad_target"
    assert game.play("1 swap 3 6").view(1).me.memory == (("swapped", (3, 4, 5, 6)),)


def test_with_no_pair_left_he_passes():
    game = Game(f"magician wolf {VILLAGE}").play("1 swap 1 2, 2 kill 5, open_vote, settle")
    game.play("1 swap 3 4, 2 kill 3, open_vote, settle")
    assert game.view(1).choices == (PASS,)


def test_a_timeout_ends_his_stage_and_no_more():
    game = deal(pace="timed").play("timeout")
    assert (game["phase"], game["awaited"]) == ("night", [2])


def test_a_room_waits_as_long_whether_or_not_he_has_acted():
    idle, quick = (deal(pace="timed", live=True) for _ in range(2))
    assert quick.play("1 swap 4 5").view(2) == idle.view(2)
    assert quick.timers == idle.timers


def test_a_bot_swaps_a_trusted_seer_with_the_wolf_that_she_found():
    game = deal("seer", live=True).play("1 pass, wake, 3 check 2, 2 kill 7, dawn")
    game.play("3 report 2 wolf, open_vote, settle")
    move = POLICIES["smart"](game.view(1), frozenset(), Random(0))
    assert move.command == Command("swap", targets=(2, 3))
