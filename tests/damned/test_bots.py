import json
from io import StringIO
from random import Random

import pytest
from django.core.management import call_command
from msgspec import structs

from damned import bots
from damned.bots import beliefs
from damned.rules.cards import ruled_out_by
from damned.rules.commands import SABOTAGE
from tests.damned.script import Game, executed


def simulate(*arguments):
    out = StringIO()
    call_command("simulate", "damned", "--json", *map(str, arguments), stdout=out)
    return json.loads(out.getvalue())


def move_of(game, seat, policy="smart"):
    return bots.POLICIES[policy](game.view(seat), frozenset(), Random(0)).command


@pytest.mark.parametrize("players", range(3, 10))
def test_simulate_finishes_every_game(players):
    summary = simulate("--players", players, "--games", 4, "--seed", players)
    assert (summary["unfinished"], sum(summary["results"].values())) == (0, 4)


def test_bots_escape_where_random_play_does_not():
    alone = ("--players", 5, "--games", 30, "--traitor", "none")
    smart, random = (simulate(*alone, "--victims", policy) for policy in ("smart", "random"))
    assert smart["results"]["traitor"] == 0
    assert smart["results"]["victims"] >= 8 > 2 >= random["results"]["victims"]


def test_a_bot_heads_for_a_cure_or_clue_that_it_would_get():
    at = [0, 12, 12, 12, 12]
    assert move_of(Game(phase="move", at=at, clues=[1]), 1).to in (4, 5)
    assert move_of(Game(phase="move", at=at, cured=[1]), 1).to in (3, 10)


def test_bots_that_have_spoken_do_not_crowd_one_room():
    game = Game()
    while game.facts("phase") != "think":
        seat = game.facts("waiting")[0]
        game.do(seat, **structs.asdict(move_of(game, seat)))
    assert (len(game.facts("cured")), sum(card is not None for card in game.facts("clues"))) == (
        2,
        2,
    )


def test_a_victim_reports_its_card_and_a_traitor_lies_unless_naive():
    cards = [None, None, None, None, 4]
    assert move_of(Game(clues=cards), 5).subject == 4
    game = Game(clues=cards, traitor=5)
    assert ruled_out_by(move_of(game, 5).subject, game.state.manor.board) == (9,)
    assert move_of(game, 5, "naive").subject == 4
    assert move_of(executed(traitor=1, at=[1, 12]), 1) == SABOTAGE


def test_bots_follow_a_person_to_the_safe_room_unless_they_have_seen_its_card():
    game = Game(round=7, clues=[9], safe=4).do(5, "claim", topic="hold", subject=9).timeout()
    game.do(4, "claim", topic="safe", subject=9).timeout(6)
    goes_to = {}
    for seat in (3, 2, 1):
        goes_to[seat] = bots.for_rooms(game.view(seat), frozenset({4}), Random(0)).command.to
        game.timeout()
    assert goes_to[3] == goes_to[2] == 9 != goes_to[1]


def test_a_watcher_accuses_a_liar_and_the_table_then_doubts_that_claim():
    game = executed(at=[0, 2], clues=[4], traitor=1).timeout()
    game.do(5, "claim", topic="hold", subject=7).timeout(3).do(1, "claim", topic="hold", subject=9)
    before = beliefs.odds(game.view(3), game.view(3).me, naive=False)
    game.timeout().do(2, **structs.asdict(move_of(game, 2)))
    accusation = move_of(game, 2)
    assert (accusation.topic, accusation.subject) == ("accuse", 1)
    game.do(2, **structs.asdict(accusation))
    after = beliefs.odds(game.view(3), game.view(3).me, naive=False)
    assert before[1] > before[9] == pytest.approx(before[7])
    assert beliefs.favourites(after) == [9]


def test_a_sabotaged_merge_casts_doubt_on_the_claims_of_those_two():
    game = executed(at=[0, 0, 0, 6, 6], clues=[None, None, 1, 2, 3]).do(4, "sabotage").timeout(2)
    game.do(3, "claim", topic="hold", subject=7).timeout(3).do(4, "claim", topic="hold", subject=9)
    chances = beliefs.odds(game.view(1), game.view(1).me, naive=False)
    assert chances[9] > 10 * chances[7]
