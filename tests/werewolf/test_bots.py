import json
from random import Random

import pytest
from django.core.management import CommandError, call_command

from lobby.kit.bots import play_out
from lobby.kit.cast import Cast
from tests.werewolf.examiner import SETUPS
from tests.werewolf.scripted import VILLAGE, Game
from werewolf.bots import POLICIES
from werewolf.rules import RULES
from werewolf.rules.commands import Command


def moves(game, seat, people=()):
    """What the room's bot would do, over many throws of its dice."""
    thrown = (POLICIES["smart"](game.view(seat), frozenset(people), Random(n)) for n in range(20))
    return {move and move.command for move in thrown}


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize("setup", SETUPS)
def test_bots_finish_any_table_without_a_refusal(policy, setup):
    for seed in range(1 if policy in ("smart", "easy") else 3):
        *_, (_, _, last) = play_out(
            RULES, RULES.start(setup, seed, 0), POLICIES[policy], Random(seed), 0
        )
        assert RULES.outcome(last.state)


def test_bot_wolves_drop_their_own_pick_to_follow_a_person():
    game = Game(f"wolf wolf wolf idiot {VILLAGE}").play("1 kill 5, 2 kill 5")
    assert moves(game, 1, people=[3]) == {None}
    game.play("3 kill 6")
    assert moves(game, 1, people=[3]) == moves(game, 2, people=[3]) == {Command("kill", 6)}


def test_a_bot_wolf_never_opens_on_the_pack():
    games = (Game(f"wolf wolf idiot {VILLAGE}", cast=Cast(seed=seed)) for seed in range(20))
    assert {move.target for game in games for move in moves(game, 1)} == {3, 4, 5, 6}


def test_a_bot_seer_reports_its_wolf_votes_for_it_and_checks_someone_new():
    game = Game(f"wolf wolf seer {VILLAGE}", live=True).play("3 check 2, 1 kill 6, 2 kill 6, dawn")
    assert moves(game, 3) == {Command("report", 2, answer="wolf")}
    assert moves(game.play("open_vote"), 3) == {Command("vote", 2)}
    assert {move.target for move in moves(game.play("settle"), 3)} <= {1, 4, 5}


def test_a_bot_witch_waits_for_the_knife_but_not_for_ever():
    game = Game(f"wolf witch {VILLAGE}", live=True)
    assert moves(game, 2) == {None}
    assert moves(game.play("dawn, remind"), 2) == {Command("pass")}
    assert moves(game.play("1 kill 3"), 2) == {Command("save")}


def test_bot_villagers_listen_to_a_person():
    game = Game(f"wolf idiot {VILLAGE} villager", live=True).play(
        "1 kill 6, dawn, 3 accuse 1, open_vote"
    )
    assert moves(game, 4, people=[3]) == {Command("vote", 1)}


def simulate(capsys, *arguments):
    call_command("simulate", "werewolf", "--json", *arguments)
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("players", [4, 9, 12])
def test_simulate_finishes_every_game_and_repeats_by_seed(capsys, players):
    arguments = ("--games=2", f"--players={players}", "--seed=5")
    summary = simulate(capsys, *arguments)
    assert (summary["games"], summary["unfinished"], sum(summary["results"].values())) == (2, 0, 2)
    assert simulate(capsys, *arguments) == summary


def test_the_rooms_bots_beat_random_play_on_either_side(capsys):
    def good_wins(good, wolves):
        return simulate(capsys, "--games=24", f"--good={good}", f"--wolves={wolves}")["results"][
            "good"
        ]

    assert (
        good_wins("smart", "random") > good_wins("random", "random") > good_wins("random", "smart")
    )


def test_simulate_refuses_a_table_that_cannot_be_dealt(capsys):
    with pytest.raises(CommandError, match="that many players"):
        simulate(capsys, "--players=3")
