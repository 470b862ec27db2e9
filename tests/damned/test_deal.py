from collections import Counter

import pytest
from msgspec import json

from damned.display.preview import Outline
from damned.rules.board import HALL
from damned.rules.cards import Role, ruled_out_by
from damned.rules.deal import deal
from damned.rules.options import Options, Setup
from lobby import referee
from tests.damned.script import LOCKS, MINI, ROOMS

DECKS = {3: (7, 3, 0), 4: (7, 3, 0), 5: (11, 3, 1), 6: (12, 3, 1), 7: (13, 3, 1), 8: (13, 3, 1)}


@pytest.mark.parametrize(("players", "decks"), [*DECKS.items(), (9, (13, 4, 1))])
def test_the_decks_rule_out_every_room_but_the_safe_one(players, decks):
    for seed in range(20):
        state = deal(Setup(players), seed)
        board = state.manor.board
        assert state.manor.decks == decks
        named = {
            room for deck in state.decks for card in deck for room in ruled_out_by(card, board)
        }
        assert named == set(board.numbers) - {state.safe}


def test_three_rooms_are_shut_and_a_key_can_always_be_walked_to():
    boards = [deal(Setup(5), seed).manor.board for seed in range(300)]
    for board in boards:
        assert (len(board.locks), len(board.locked), len(board.floor_keys)) == (6, 3, 3)
        assert set(board.locks).isdisjoint(board.floor_keys)
        assert set(board.floor_keys) & set(board.steps_from(HALL))
    assert len({board[1] for board in boards}) == 6 * 2 * 4


@pytest.mark.parametrize(
    ("players", "sp", "percentages"),
    [
        (3, True, {"traitor": 75}),
        (5, True, {"traitor": 83, "ex": 38, "sp": 38}),
        (7, False, {"traitor": 88, "ex": 61}),
        (9, True, {"traitor": 90, "ex": 74, "sp": 74}),
    ],
)
def test_roles_come_as_often_as_the_room_says(players, sp, percentages):
    assert Outline(players, sp).odds == percentages
    deals = (deal(Setup(players, sp=sp), seed) for seed in range(1000))
    dealt = Counter(hand.role for state in deals for hand in state.hands)
    del dealt[Role.VICTIM]
    assert {role: count / 10 for role, count in dealt.items()} == pytest.approx(percentages, abs=4)


def test_the_first_seat_of_a_guided_game_is_a_victim():
    deals = [deal(Setup(4, Options(guided=True)), seed) for seed in range(40)]
    assert {state[1].role for state in deals} == {Role.VICTIM}
    assert Role.TRAITOR in {state[2].role for state in deals}


def answer(**setup):
    return referee.answer(json.encode({"game": "damned", "setup": setup}))


FIVE = {"players": 5, "rooms": ROOMS, "safe": 9, **LOCKS}


@pytest.mark.parametrize(
    "setup",
    [
        {},
        {"players": 10},
        {"roles": ["traitor", "traitor", "victim"]},
        {"roles": ["sp", "victim", "victim", "victim"]},
        {"players": 4, "rooms": ROOMS},
        {"players": 5, "rooms": MINI},
        {"players": 5, "rooms": []},
        FIVE | {"rooms": ["hall L red", *ROOMS[1:]]},
        FIVE | {"rooms": [*ROOMS[:12], "defuse S yellow"]},
        FIVE | {"rooms": [*ROOMS[:12], "defuse L red"]},
        FIVE | {"rooms": [*ROOMS[:12], "defuse L"]},
        FIVE | {"rooms": [*ROOMS[:12], "defuse L yellow yellow"]},
        FIVE | {"safe": 0},
        {"players": 3, "safe": 1},
        {"players": 5, "locks": LOCKS["locks"]},
        {"players": 3, **LOCKS},
        FIVE | {"locks": [1, 1, 2, 3, 4, 5]},
        FIVE | {"locks": [0, 1, 2, 3, 4, 5]},
        FIVE | {"locked": [1, 2, 3, 6]},
        FIVE | {"locked": [4]},
        FIVE | {"floor_keys": [1]},
        FIVE | {"floor_keys": [4, 5], "keys": [1, 2]},
        {"players": 3, "keys": [1]},
        FIVE | {"deck1": [9]},
        FIVE | {"deck1": [13]},
        FIVE | {"deck1": [1, 1]},
        FIVE | {"deck1": ["red"]},
        FIVE | {"deck1": [True]},
        FIVE | {"deck2": ["blue"]},
        FIVE | {"deck3": ["no_lock"]},
        FIVE | {"deck1": [1], "clues": [1, None, None, None, None]},
        FIVE | {"clues": [1, 1, None, None, None]},
        FIVE | {"clues": [1]},
        FIVE | {"at": [0, 0, 0, 0, 13]},
        {"players": 3, "at": [0, 0, 1]},
        FIVE | {"cured": [6]},
        FIVE | {"round": 0},
        FIVE | {"round": 8},
        FIVE | {"round": 9, "bomb": "defused"},
        FIVE | {"bomb": "none"},
        {"players": 3, "bomb": "live"},
        FIVE | {"phase": "think"},
    ],
    ids=str,
)
def test_an_impossible_setup_is_refused_with_a_reason(setup):
    assert answer(**setup)["error"]


@pytest.mark.parametrize("players", [3, 9])
def test_the_facts_of_a_deal_are_a_setup_for_the_same_deal(players):
    facts = answer(players=players, seed=4)["start"]
    names = ["roles", "rooms", "safe", "locks", "locked", "floor_keys", "deck1", "deck2", "bomb"]
    assert answer(**{name: facts[name] for name in names})["start"] == facts


def test_keys_in_hand_are_not_dealt_to_the_floor_as_well():
    assert len(answer(players=5, keys=[1, 2])["start"]["floor_keys"]) == 1
