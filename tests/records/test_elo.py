from copy import deepcopy
from random import Random

import pytest

from lobby.games import GAMES
from lobby.kit.bots import play_out
from records.elo import Bias, Ending, Skill, rate
from records.registry import RATED
from tests.records.support import dealt
from tools.measure.ratings import Means, Sums, simulate
from werewolf.rules.card import Camp

VILLAGE = {"good": Ending(tuple(range(1, 9))), "wolf": Ending((9, 10, 11, 12))}
EQUALS = dict.fromkeys(range(1, 13), Skill())


def test_eight_are_no_favourites_over_four_and_the_four_share_what_the_eight_lose():
    changes, _biases = rate(VILLAGE, {}, EQUALS, "wolf")
    assert [(changes[seat].chance, changes[seat].change) for seat in (1, 9)] == [
        (50, -15),
        (50, 30),
    ]
    assert sum(it.change for it in changes.values()) == 0


def test_a_stronger_team_gains_less_but_its_season_points_ignore_ones_own_rating():
    skills = EQUALS | {9: Skill(2300)}  # the wolves average 1700
    changes, _biases = rate(VILLAGE, {}, skills, "wolf")
    star, partner = changes[9], changes[10]
    assert (star.team_mean, star.rival_mean, star.chance, star.change) == (1700, 1500, 76, 14)
    assert (star.points, partner.points) == (50, 24)


def test_a_board_learns_how_often_a_side_wins():
    biases = {}
    for game in range(200):
        changes, biases = rate(VILLAGE, biases, EQUALS, "wolf" if game % 4 else "good")
    assert changes[9].board_chance == pytest.approx(75, abs=2)


def test_a_draw_moves_only_a_leaver_and_teaches_nothing():
    changes, biases = rate(VILLAGE, {}, EQUALS, "draw", leavers={2})
    assert {seat: it.change for seat, it in changes.items() if it.change or it.points} == {2: -15}
    assert biases == {"good": Bias(0), "wolf": Bias(0)}


def test_lovers_are_a_third_team_on_a_board_of_their_own():
    werewolf = RATED["werewolf"]
    plain = dealt("werewolf", ("wolf", "wolf", "cupid", "seer", "villager", "cursedFox"))
    linked = deepcopy(plain)
    for seat in (2, 3, 4):
        linked[seat].camp = Camp.LOVERS
    teams = {name: it.winners for name, it in werewolf.endings(linked).items()}
    assert teams == {"good": (5,), "wolf": (1,), "fox": (6,), "lovers": (2, 3, 4)}
    assert werewolf.board(linked) != werewolf.board(plain)
    assert werewolf.board_name(werewolf.board(linked)).endswith("lovers as a third camp")


def test_the_ex_has_two_ways_to_win_and_victims_without_a_traitor_face_the_manor():
    endings = RATED["damned"].endings(dealt("damned", ("ex", "sp", "victim", "victim", "victim")))
    changes, _biases = rate(endings, {}, dict.fromkeys(range(1, 6), Skill(1500)), "ex")
    ex, officer = changes[1], changes[2]
    assert (ex.chance, ex.change, officer.chance, officer.change) == (53, 23, 47, -23)
    assert endings["nobody"].winners == ()


@pytest.mark.parametrize(("slug", "size"), [("werewolf", 10), ("damned", 5)])
def test_the_ratings_name_the_same_winners_as_the_rules(slug, size):
    game = GAMES[slug]
    options = {name: field.initial for name, field in game.options_form().fields.items()}
    for seed in range(4):
        first = game.rules.start(game.setup(options | {"pace": "timed"}, size), seed, 0)
        *_, (_actor, _command, last) = play_out(game.rules, first, game.bot, Random(seed), 0)
        outcome = game.rules.outcome(last.state)
        winners = [seat for seat, result in enumerate(outcome.seats, 1) if result.won]
        assert sorted(RATED[slug].endings(last.state)[outcome.ending].winners) == winners


def test_ratings_recover_hidden_skill_and_favour_no_camp_unlike_team_sums():
    recovered, brier, gains = simulate(Means(), players=30, games=1500, seed=1)
    assert recovered > 0.9
    assert max(map(abs, gains.values())) < 1.5
    _recovered, brier_of_sums, gains = simulate(Sums(), players=30, games=1500, seed=1)
    assert gains["8 v 4", "wolf"] > 10
    assert brier < 0.25 < brier_of_sums  # a coin scores 0.25
