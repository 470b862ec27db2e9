import pytest

from lobby.kit.rules import SPECTATOR
from tests.werewolf.accounts import Account
from tests.werewolf.scripted import VILLAGE, Game
from werewolf.rules.events import Armed, Revealed

ACCOUNT = Account(knife=1, marked_for="all")
CARDS = f"wolfKing wolf hunter witch {VILLAGE} villager"


def by_day(cards=CARDS):
    return Game(cards).play("1 kill 8, 2 kill 8, 4 pass")


def test_he_shoots_when_he_is_exiled():
    game = by_day().exile(1, by=2).play("1 shoot 5")
    assert game["deaths"] == {"8": "knife", "1": "exile", "5": "shot"}


def test_he_shoots_when_his_own_pack_knifes_him():
    game = Game(CARDS).play("1 kill 1, 2 kill 1, 4 pass")
    assert (game["phase"], game["awaited"]) == ("shot", [1])


def test_poison_leaves_him_no_shot():
    assert Game(CARDS).play("1 kill 8, 2 kill 8, 4 poison 1")["phase"] == "day"


def test_exploding_leaves_him_no_shot():
    assert by_day().play("1 explode")["phase"] == "night"


def test_as_the_last_wolf_he_loses_before_he_can_shoot():
    game = Game(f"wolfKing hunter {VILLAGE}").play("1 kill 5").exile(1, by=2)
    assert game["winner"] == "good"


@pytest.mark.parametrize("shooter", [1, 3])
def test_the_table_cannot_tell_his_gun_from_the_hunters(shooter):
    game = by_day().exile(shooter, by=2)
    assert game.news_for(SPECTATOR)[-1] == Armed(shooter)
    assert game.view(SPECTATOR).seats[shooter - 1].card is None


def test_without_him_the_hunter_shows_his_card():
    game = by_day(CARDS.replace("wolfKing", "wolf")).exile(3)
    assert game.news_for(SPECTATOR)[-1] == Revealed(3, "hunter")


def test_a_beauty_whom_he_shoots_takes_her_charmed_along():
    game = Game(f"wolfKing wolfBeauty wolf seer {VILLAGE} villager")
    game.play("2 charm 5, 1 kill 8, 2 kill 8, 3 kill 8, 4 check 1").exile(1, by=4).play("1 shoot 2")
    assert (game["seer_results"], game["deaths"]["5"]) == ([(1, "wolf")], "charm")


def test_the_pack_knows_him():
    assert Game(CARDS).view(2).me.pack == ((1, "wolfKing"), (2, "wolf"))
