"""What bots believe, whom they accuse, and what they say when asked."""

import pytest
from msgspec import structs

from damned.bots import beliefs, suspicion
from damned.rules.events import Claim
from damned.rules.talk import Topic, Why
from tests.damned.botplay import (
    down_to_10_or_11,
    move_of,
    speech_of,
    watched_in_round_4,
    with_temperament,
)
from tests.damned.script import Game, executed


@pytest.mark.parametrize(("proposed", "followed"), [(11, 11), (9, 10)])
def test_a_persons_word_settles_a_doubt_but_does_not_outweigh_a_card(proposed, followed):
    game = down_to_10_or_11(safe=10).do(6, "claim", topic="safe", subject=proposed).timeout()
    assert speech_of(game, 5, people={6})[-1].subject == followed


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


@pytest.mark.parametrize(("drawn_in", "accused"), [(2, [5]), (3, [])])
def test_a_watcher_calls_a_lie_at_once_and_a_card_kept_quiet_is_none(drawn_in, accused):
    game = watched_in_round_4(drawn_in)
    assert [c.subject for c in speech_of(game, 1) if c.topic == "accuse"] == accused
    assert beliefs.caught_lying(game.timeout(5).view(1), game.view(1).me) == accused


def test_locking_a_room_casts_doubt_on_the_player_and_points_to_the_room():
    game = Game(round=3, phase="move", keys=[5]).do(5, "move", to=10, key="lock")
    belief = beliefs.public(game.view())
    assert (belief.prime_suspect, belief.likeliest[0]) == (5, 10)
    assert suspicion.of(game.view(1), game.view(1).me, frozenset()).why == "locked"


def test_a_second_sabotage_is_a_new_reason_to_accuse():
    game = Game().do(5, "claim", topic="accuse", subject=1, why="sabotage").do(5, "done")
    game.state.spoiled = ((1, 2), (1, 3))
    assert (move_of(game, 4).subject, move_of(game, 4).why) == (1, "sabotages")


def test_a_second_watcher_turns_a_false_charge_on_the_accuser():
    game = Game().do(5, "claim", topic="hold", subject=7).timeout()
    game.do(4, "claim", topic="accuse", subject=5, why="other_card").timeout()
    assert beliefs.public(game.view()).prime_suspect == 5
    game.do(3, "claim", topic="seen", subject=7, partner=5).timeout()
    assert (4, "false_witness") in [(c.subject, c.why) for c in speech_of(game, 2)]


def test_a_sabotaged_merge_casts_doubt_on_the_claims_of_those_two():
    game = executed(at=[0, 0, 0, 6, 6], clues=[None, None, 1, 2, 3]).do(4, "sabotage").timeout(2)
    game.do(3, "claim", topic="hold", subject=7).timeout(3).do(4, "claim", topic="hold", subject=9)
    chances = beliefs.odds(game.view(1), game.view(1).me, naive=False)
    assert chances[9] > 10 * chances[7]


def test_a_card_named_twice_casts_doubt_on_both_and_each_card_counts_if_its_holder_is_honest():
    game = Game()
    for seat in (5, 4):
        game.do(seat, "claim", topic="hold", subject=7).do(seat, "done")
    belief = beliefs.public(game.do(3, "claim", topic="hold", subject=2).view())
    assert belief.suspects[4] == pytest.approx(belief.suspects[5])
    assert belief.suspects[4] > 0.4
    assert belief.joint[3][2] / belief.suspects[3] > 100 * belief.joint[4][2] / belief.suspects[4]


def test_a_bot_that_is_asked_answers_with_its_reasons():
    game = executed(at=[1, 12], traitor=1).do(1, "sabotage").timeout(2)
    answer = speech_of(game.do(5, "say", text="4号怎么看？over"), 4)
    assert (answer[0].topic, answer[0].why) == ("accuse", "sabotage")
    assert (answer[1].topic, answer[1].why) == ("safe", "early")
    calm = Game().do(5, "claim", topic="question", subject=4).do(5, "done")
    assert [claim.topic for claim in speech_of(calm, 4)][:2] == ["no_suspect", "safe"]
    assert len(speech_of(calm, 3)) == 1


@pytest.mark.parametrize(("temperament", "accuses"), [("bold", True), ("cautious", False)])
def test_a_bold_bot_accuses_on_less_than_a_cautious_one(temperament, accuses):
    game = executed(at=[1, 12], traitor=1).do(1, "sabotage").timeout(2)
    said = speech_of(with_temperament(game, 5, temperament), 5)
    assert any(claim.topic == "accuse" for claim in said) == accuses


def test_a_bot_that_is_blamed_for_a_sabotage_blames_the_only_other_who_was_there():
    game = executed(at=[0, 0, 0, 12, 1], traitor=5).do(5, "sabotage").timeout(2)
    game.state.claims = (Claim(5, 2, Topic.ACCUSE, 4, why=Why.SABOTAGE),)
    game.do(3, "claim", topic="accuse", subject=5, why="sabotage").timeout(4)
    assert ("accuse", 5) in [(claim.topic, claim.subject) for claim in speech_of(game, 4)]


def test_three_players_do_not_accuse_on_the_bare_odds():
    view = Game(3).view(1)
    assert suspicion.of(view, view.me, frozenset()) is None


@pytest.mark.parametrize(("temperament", "asks"), [("chatty", True), ("cautious", False)])
def test_a_talkative_bot_asks_a_person_for_their_view(temperament, asks):
    said = speech_of(with_temperament(Game(round=5), 5, temperament), 5, people={1})
    assert (("question", 1) in [(claim.topic, claim.subject) for claim in said]) == asks


def test_an_accused_bot_denies_it():
    game = Game().do(5, "say", text="4 is the traitor, over")
    assert speech_of(game, 4, people={5})[0].why == "denial"


def test_an_opinion_counts_against_a_room_for_less_than_a_card_and_casts_no_suspicion():
    silence, opinion, card, withdrawn = (
        beliefs.public(Game().do(5, "say", text=line).view())
        for line in ("hello", "7 is not safe", "I saw 7", "7 is not safe. 7 is safe")
    )
    assert card.rooms[7] < opinion.rooms[7] < silence.rooms[7] == withdrawn.rooms[7]
    assert opinion.suspects == pytest.approx(silence.suspects)
