import pytest

from damned.display import plans
from lobby.games import Fragment
from lobby.history.transcript import as_text
from tests.damned.script import FACES, Game

WAYS = ("moves", "moves_unlock", "moves_lock", "moves_lock_behind")


def mover_in(room, key=False, players=5, others=12, **given):
    """Seat 1 moves first."""
    at = [room, *[others] * 8]
    return Game(players, phase="move", at=at, keys=[1] if key else [], **given)


@pytest.mark.parametrize(
    ("room", "key", "given", "expected"),
    [
        (0, False, {}, [list(range(13)), [], [], []]),
        (5, False, {}, [[0, 2, 6, 9], [], [], []]),
        (5, False, {"round": 7}, [[0, 2, 5, 6, 9], [], [], []]),
        (5, False, {"round": 7, "bomb": "defused"}, [[0, 2, 6, 9], [], [], []]),
        (5, False, {"round": 8, "bomb": "defused"}, [[0, 2, 5, 6, 9], [], [], []]),
        (5, False, {"locked": [6]}, [[5], [], [], []]),
        (5, True, {"locked": [6]}, [[5], [6], [], []]),
        (2, False, {"locked": [3]}, [[0, 5, 6, 9], [], [], []]),
        (2, True, {"locked": [3]}, [[0, 5, 6, 9], [3], [2, 6], [0, 5, 6, 9]]),
        (2, True, {"locked": [1, 3, 7]}, [[0, 5, 6, 9], [3], [], []]),
        (4, True, {"locked": [1, 2, 10]}, [[0, 3, 7, 8, 11], [1, 2], [], []]),
        (3, False, {"locked": [3]}, [[3], [], [], []]),
        (3, True, {"locked": [3]}, [[3], [3], [], []]),
    ],
)
def test_where_one_may_go_and_what_a_key_may_do(room, key, given, expected):
    assert mover_in(room, key, **given).facts(*WAYS) == expected


def test_the_mini_board_has_no_corners():
    assert mover_in(2, players=3, others=11).facts("moves") == [0, 3, 4, 6, 9]


@pytest.mark.parametrize(
    ("to", "key", "locked", "told"),
    [
        (3, "unlock", [], "1 A moves to room 3.\n1 A unlocks room 3."),
        (6, "lock", [3, 6], "1 A moves to room 6.\n1 A locks room 6."),
        (2, "lock", [2, 3], "1 A stays in room 2.\n1 A locks room 2."),
        (0, "lock_behind", [2, 3], "1 A moves through room 6 to the hall.\n1 A locks room 2."),
    ],
)
def test_a_key_is_used_once_and_kept(to, key, locked, told):
    game = mover_in(2, key=True, locked=[3])
    assert game.refuses(1, "move", to=3) == game.refuses(1, "move", to=2) == "bad_move"
    assert game.do(1, "move", to=to, key=key).facts("locked", "keys") == [locked, [1]]
    assert told in game.log()


def test_a_move_that_times_out_is_any_legal_one_that_locks_nothing():
    games = [mover_in(2, key=True, locked=[3], seed=seed).timeout() for seed in range(40)]
    assert {game.facts("at")[0] for game in games} == {0, 3, 5, 6, 9}
    assert {tuple(game.facts("locked")) for game in games} == {(3,), ()}


def test_nobody_moves_twice():
    game = mover_in(0, others=3).do(1, "move", to=12)
    assert game.facts("waiting", "queue") == [[5], [4, 3, 2]]


def plan_for(game, room):
    plan = next(plan for plan in plans.plans(game.view(1), FACES) if plan.room == room)
    return as_text([Fragment("damned/dock/move.html", (False, (plan,)))])


@pytest.mark.parametrize(
    ("room", "given", "told"),
    [
        (0, {}, "Does nothing, and is never safe."),
        (4, {"others": 4}, "0 → 3 → 4 As things stand you would get it."),
        (5, {"others": 5}, "As things stand 5 E would get it. Still to move from there: 5 E, 4 D"),
        (5, {"others": 5, "cured": [2, 3, 4, 5]}, "you would get it"),
        (4, {"cured": [1]}, "nobody would use it: everyone there is cured already"),
        (3, {"others": 3, "clues": [None, 1, 2, 3, 4]}, "2 B could use it up first by discarding"),
        (3, {"clues": [1]}, "everyone there holds a card, and may only discard"),
        (3, {"deck1": []}, "no level 1 card is left"),
        (2, {"clues": [1]}, "nobody outside the watch rooms holds a card"),
        (7, {"others": 7, "clues": [1, 2]}, "2 B would get it"),
        (1, {}, "the crew would be 1 A, 2 B, 3 C, 4 D, 5 E"),
        (12, {}, "the other defuse room is empty"),
        (4, {"floor_keys": [4]}, "You would pick up the key."),
        (0, {"players": 8, "cured": [1]}, "Fog: stopping in the hall poisons you again."),
        (6, {"key": True, "locked": [1, 2, 3]}, "Three rooms are shut already"),
        (4, {"round": 7}, "The last move: you end the game there"),
        (3, {"locked": [3]}, "It is locked, and you have no key."),
        (1, {"locked": [3]}, "A locked room bars the way."),
    ],
)
def test_choosing_a_room_tells_what_would_come_of_it(room, given, told):
    assert told in plan_for(mover_in(0, **given), room)


def test_the_hall_warns_of_fog_only_while_it_lasts():
    assert "Fog" not in plan_for(mover_in(0, players=8, round=6), 0)
    assert "Fog" not in plan_for(mover_in(0, players=7), 0)
