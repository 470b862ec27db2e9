"""One examination for every registered game."""

from functools import cache
from random import Random

import pytest

from lobby.games import GAMES
from lobby.kit.rules import SPECTATOR
from tests.games import examination
from tests.games.examination import examiner_of

GAMES_PER_SETUP = 4
every_game = pytest.mark.parametrize("slug", GAMES)


@cache
def moves_of(slug):
    game = GAMES[slug]
    return [
        move
        for number, setup in enumerate(examiner_of(game).SETUPS)
        for seed in range(GAMES_PER_SETUP)
        for move in examination.random_game(game, setup, number * 100 + seed)
    ]


@cache
def telling_moves_of(slug):
    """Every move that begins a public phase, and as many of the others, shuffled."""

    def moments(move):
        return {
            GAMES[slug].rules.view(s.state, SPECTATOR).moment for s in (move.before, move.after)
        }

    turning = [move for move in moves_of(slug) if len(moments(move)) == 2]
    others = [move for move in moves_of(slug) if len(moments(move)) == 1]
    chance = Random(0)
    picked = turning + chance.sample(others, min(len(others), len(turning)))
    return chance.sample(picked, len(picked))


@every_game
def test_random_play_ends_in_time_and_reaches_every_phase_and_command(slug):
    examiner, moves = examiner_of(GAMES[slug]), moves_of(slug)
    assert {examiner.phase_of(move.after.state) for move in moves} == examiner.PHASES
    assert {move.command.do for move in moves} == examiner.COMMANDS


@every_game
def test_an_offered_choice_is_accepted_and_any_other_refused(slug):
    chance = Random(1)
    for move in telling_moves_of(slug)[:300]:
        examination.check_choices(GAMES[slug], move, chance)


@every_game
def test_a_reloaded_state_plays_on_identically(slug):
    for move in moves_of(slug):
        examination.check_reloading(GAMES[slug], move)


@every_game
def test_what_a_viewer_may_not_know_changes_nothing_that_they_are_sent(slug):
    chance, moves = Random(2), telling_moves_of(slug)[:700]
    compared = sum(examination.check_secrecy(GAMES[slug], move, chance) for move in moves)
    print(
        f"{len(moves_of(slug))} moves played, {len(moves)} examined, {compared} disguises compared"
    )
    assert compared > len(moves)


@every_game
def test_every_step_can_be_shown_in_chinese_to_the_one_who_took_it(slug):
    for move in telling_moves_of(slug)[:300]:
        viewer = move.actor if isinstance(move.actor, int) else 1
        page = examination.Page(GAMES[slug], move.before.state, viewer)
        page.screen = examination.Screen("zh-hans")
        frame = page.frame(move.after.state, move.after.events)
        assert "None" not in frame
        assert "%(" not in frame
