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
def games_of(slug, seed):
    """The moves of one game for each setup."""
    game = GAMES[slug]
    setups = enumerate(examiner_of(game).SETUPS)
    return [list(examination.random_game(game, setup, n * 100 + seed)) for n, setup in setups]


def moves_of(slug, games_per_setup=GAMES_PER_SETUP):
    by_setup = zip(*(games_of(slug, seed) for seed in range(games_per_setup)), strict=True)
    return [move for games in by_setup for moves in games for move in moves]


@cache
def telling_moves_of(slug, games_per_setup=GAMES_PER_SETUP):
    """Every move that begins a public phase, and as many of the others, shuffled."""

    def moment(step):
        return GAMES[slug].rules.view(step.state, SPECTATOR).moment

    turning, others = [], []
    for move in moves_of(slug, games_per_setup):
        (others if moment(move.before) == moment(move.after) else turning).append(move)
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
        step = move.after
        page = examination.Page(
            GAMES[slug], step.state, viewer, language="zh-hans", events=step.events
        )
        frame = page.first_frame
        assert "None" not in frame
        assert "%(" not in frame


def test_a_small_change_is_all_that_bystanders_would_be_shown():
    checked = 0
    for game in GAMES.values():
        for move in Random(3).sample(moves_of(game.slug), 1500):
            checked += examination.check_small_change(game, move)
    assert checked > 1000
