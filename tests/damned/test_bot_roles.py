"""How the traitor, the EX and the SP play to their own aims."""

import pytest

from damned.rules.cards import ruled_out_by
from damned.rules.commands import COOPERATE, SABOTAGE, Command
from damned.rules.events import Claim
from damned.rules.options import Options
from damned.rules.talk import Topic
from lobby.kit.cast import Cast
from tests.damned.botplay import (
    act,
    knowing_the_way,
    move_of,
    play_until,
    speech_of,
    watched_in_round_4,
    with_temperament,
)
from tests.damned.script import Game, executed


def test_a_victim_reports_its_card_and_a_traitor_lies_unless_naive():
    cards = [None, None, None, None, 4]
    assert move_of(Game(clues=cards), 5).subject == 4
    game = Game(clues=cards, traitor=5)
    assert ruled_out_by(move_of(game, 5).subject, game.state.manor.board) == (9,)
    assert move_of(game, 5, "naive").subject == 4


@pytest.mark.parametrize(
    ("vouching", "spoiled", "frames"),
    [((), (), True), ((Claim(3, 3, Topic.SEEN, 4, partner=5),), (), False), ((), ((1, 2),), False)],
)
def test_a_traitor_makes_no_charge_that_is_refuted_already(vouching, spoiled, frames):
    game = with_temperament(watched_in_round_4(2, traitor=1), 1, "bold")
    game.state.claims, game.state.spoiled = (Claim(5, 2, Topic.HOLD, 4), *vouching), spoiled
    assert ((5, "other_card") in [(c.subject, c.why) for c in speech_of(game, 1)]) == frames


def test_a_traitor_who_is_asked_keeps_the_safe_room_to_itself():
    def guess(**given):
        game = Game(round=3, safe=10, **given)
        for card in ("red", "green", "blue", 12):
            game.do(5, "claim", topic="seen", subject=card)
        game.do(5, "claim", topic="question", subject=4).do(5, "done")
        return [claim.subject for claim in speech_of(game, 4) if claim.topic == "safe"]

    assert (guess(), guess(traitor=4)) == ([10], [11])


def test_a_traitor_tells_one_story_and_none_about_a_card_that_was_watched():
    game = Game(clues=[None, None, None, None, 4], traitor=5)
    assert [claim.subject for claim in speech_of(game, 5) if claim.topic == "hold"] == [9]
    while game.facts("round", "phase", "waiting") != [2, "speak", [5]]:
        game.timeout()
    assert 4 not in [
        claim.subject for claim in speech_of(game, 5) if claim.topic in ("hold", "seen")
    ]
    watched = executed(at=[2], clues=[None, None, None, None, 4], traitor=5).timeout()
    assert move_of(watched, 5).subject == 4


def having_lied(players=5, **given):
    game = executed(players, traitor=1, **given)
    game.state.claims = (Claim(1, 1, Topic.HOLD, 9),)
    return game


def test_a_traitor_sabotages_unless_that_would_give_its_lie_away():
    merge = {"at": [6, 6], "clues": [1, 2]}
    assert move_of(executed(traitor=1, **merge), 1) == SABOTAGE
    assert move_of(having_lied(**merge), 1) == COOPERATE
    assert move_of(having_lied(at=[1, 12], bomb="half"), 1) == COOPERATE
    assert move_of(having_lied(7, at=[1, 12, 12], bomb="half"), 1) == SABOTAGE
    easy = having_lied(**merge)
    easy.state.options = Options(cast=Cast("easy"))
    assert move_of(easy, 1) == SABOTAGE


def test_a_traitor_under_suspicion_tells_the_truth_so_that_it_is_doubted():
    game = Game(clues=[None, None, None, None, 4], traitor=5)
    game.state.spoiled = ((4, 5),)
    assert move_of(game, 5).subject == 4


def test_the_sp_cooperates_until_it_can_ambush_a_suspect():
    game = executed(traitor=1, sp=2, at=[1, 12], bomb="half")
    assert move_of(game, 2) == COOPERATE
    game.state.spoiled = ((1, 2),)
    assert (act(game, 1), act(game, 2)) == (SABOTAGE, SABOTAGE)
    assert game.facts("bomb") == "defused"


def test_a_traitor_locks_the_safe_room_once_it_is_found():
    game = knowing_the_way(keys=[4], traitor=4).timeout(4).do(5, "move", to=10)
    assert move_of(game, 4) == Command("move", to=10, key="lock")


def test_an_ex_sends_the_others_astray_and_wins_alone_only_when_they_cannot_win():
    lost, open_to_all = (knowing_the_way(ex=4, cured=cured) for cured in ([4], [2, 3, 4]))
    assert move_of(lost, 4).subject != 10 == move_of(open_to_all, 4).subject
    assert play_until(lost, "over").facts("result") == "ex"
    assert play_until(open_to_all, "over").facts("result") == "victims"
