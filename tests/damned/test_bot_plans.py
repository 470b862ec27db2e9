"""Where bots go, how they cooperate, and what they do with keys."""

from random import Random

import pytest
from msgspec import structs

from damned import bots
from damned.bots import planning
from damned.bots.simple_manor import SimpleManor
from damned.rules import RULES
from damned.rules.commands import GRAB, NO, YES
from damned.rules.options import Setup
from lobby.kit.bots import play_out
from tests.damned.botplay import (
    act,
    down_to_10_or_11,
    knowing_the_way,
    move_of,
    play_until,
    speech_of,
    with_temperament,
)
from tests.damned.script import Game


def test_a_bot_heads_for_a_cure_or_clue_that_it_would_get():
    at = [0, 12, 12, 12, 12]
    assert move_of(Game(phase="move", at=at, clues=[1]), 1).to in (4, 5)
    assert move_of(Game(phase="move", at=at, cured=[1]), 1).to in (3, 10)


def test_bots_that_have_spoken_do_not_crowd_one_room():
    game = Game()
    while game.facts("phase") != "think":
        seat = game.facts("waiting")[0]
        game.do(seat, **structs.asdict(move_of(game, seat)))
    assert sum(card is not None for card in game.facts("clues")) == 2
    assert "too late" not in game.log()


def test_two_bots_agree_on_a_merge_and_meet_for_it():
    game = Game(round=4, clues=[None, None, None, 1, 2], cured=[1, 2, 3], bomb="broken")
    first, second = speech_of(game, 5)[-1], speech_of(game, 4)[-1]
    assert (first.topic, first.partner, second.partner) == ("merge", 4, 5)
    assert first.subject == second.subject in (6, 7)
    while game.facts("phase") in ("speak", "move"):
        act(game, game.facts("waiting")[0])
    assert game.facts("at")[3:] == [first.subject] * 2


def test_a_bot_joins_the_merge_or_defusal_that_a_person_proposes():
    game = Game(round=4, clues=[None, None, None, 1, 2], cured=[1, 2, 3], bomb="broken")
    game.do(5, "say", text="let's merge in 7, over")
    assert speech_of(game, 4)[-1].subject == 7
    game = Game(bomb="half", round=3).do(5, "claim", topic="defuse", subject=12).do(5, "done")
    said = [speech_of(game, seat)[-1] for seat in (4, 3, 2, 1)]
    assert ("defuse", 1) in [(claim.topic, claim.subject) for claim in said]


def test_the_last_cures_go_to_two_rooms():
    game = Game(round=6, cured=[1], bomb="broken")
    play_until(game, "think")
    assert len(game.facts("cured")) == 3


def test_the_key_goes_to_whoever_moves_first_and_opens_the_safe_room():
    game = knowing_the_way(locked=[10], keys=[1], cured=[2, 3, 4, 5])
    play_until(game, "over")
    assert game.facts("keys", "result") == [[5], "victims"]


def test_a_key_is_grabbed_from_a_suspect_and_refused_to_one():
    game = Game(keys=[1], traitor=1)
    game.state.spoiled = ((1, 2), (1, 3))
    assert GRAB in speech_of(game, 5)
    play_until(game, "move")
    assert game.facts("keys") == [5]
    for spoiled, answer in (((), YES), (((5, 2), (5, 3)), NO)):
        game = Game(keys=[1]).do(5, "ask", target=1).do(5, "done")
        game.state.spoiled = spoiled
        assert move_of(game, 1) == answer


def test_a_bot_fetches_a_key_and_opens_the_cure_rooms():
    game = Game(locks=[1, 2, 4, 5, 8, 12], locked=[4, 5], floor_keys=[7], bomb="broken")
    assert play_until(game, "think").facts("floor_keys") == []
    while game.facts("round") < 5:
        play_until(game.timeout(), "think")
    assert game.facts("cured")


def test_a_bot_keeps_its_word_unless_its_room_is_taken_and_then_says_why():
    def after(persons_room):
        game = Game(round=3, bomb="broken").do(5, "claim", topic="heading", subject=0).timeout()
        play_until(game, "move", people={5})
        said = {claim.seat: claim.destination for claim in game.state.claims}
        game.do(5, "move", to=persons_room)
        play_until(game, "think", people={5})
        return game, [seat for seat in (1, 2, 3, 4) if game.facts("at")[seat - 1] != said[seat]]

    assert after(0)[1] == []
    game, [ousted] = after(3)
    while game.facts("phase", "waiting") != ["speak", [ousted]]:
        game.timeout()
    excuse = move_of(game, ousted)
    assert (excuse.subject, excuse.why) == (3, "taken")


def test_a_late_card_makes_a_bot_call_the_table_to_another_room():
    game = down_to_10_or_11(safe=11, clues=[None, None, None, None, 10])
    assert [(c.subject, c.why) for c in speech_of(game, 6)] == [(10, "pending")]
    assert [(c.subject, c.why) for c in speech_of(game, 5)] == [(10, None), (11, "new_plan")]
    assert play_until(game, "over").facts("result") == "victims"


def test_a_bot_takes_back_a_safe_room_that_has_been_ruled_out():
    game = Game().do(5, "claim", topic="safe", subject=4).timeout()
    game.do(4, "claim", topic="hold", subject=4)
    while game.facts("round", "phase", "waiting") != [2, "speak", [5]]:
        game.timeout()
    speech_of(game, 5)
    assert [t.event.instead_of for t in game.events if getattr(t.event, "instead_of", 0)] == [4]


def test_bots_tell_a_person_their_job_and_ask_for_a_card_that_is_kept_quiet():
    game = Game(round=3, clues=[None, None, None, None, 4], cured=[1, 2, 3, 4], bomb="broken")
    game.do(5, "claim", topic="need_cure").do(5, "done")
    *_, request, question = speech_of(game, 4, people={5})
    assert (request.partner, request.why, request.subject in (4, 5)) == (5, "cure", True)
    assert (question.subject, question.why) == (5, "which_card")
    assert len(speech_of(game, 3, people={5})) == 1


def test_a_bot_goes_where_a_person_asks_unless_that_would_cost_the_game():
    game = Game(round=3).do(5, "claim", topic="heading", subject=2, partner=4).do(5, "done")
    assert speech_of(game, 4)[-1].subject == 2
    game = Game(round=6, cured=[1], bomb="broken", safe=2)
    for card in ("yellow", "green", "blue", 1, 3):
        game.do(5, "claim", topic="seen", subject=card)
    game.do(5, "claim", topic="heading", subject=0)
    for seat in (4, 3, 2):
        game.do(5, "claim", topic="heading", subject=1, partner=seat)
    assert len(play_until(game.do(5, "done"), "think").facts("cured")) == 3


def test_five_players_cover_two_rooms_when_in_doubt():
    game = Game(round=7, safe=10, cured=[1, 2, 3, 4, 5])
    for card in ("red", "green", "blue", 12):
        game.do(5, "claim", topic="seen", subject=card)
    assert set(play_until(game, "over").facts("at")) == {10, 11}


def test_a_table_that_has_split_keeps_its_word_whichever_party_moves_first():
    game = Game(round=7, safe=10, cured=[1, 2, 3, 4, 5])
    for card in ("red", "green", "blue", 12):
        game.do(5, "claim", topic="seen", subject=card)
    for seat, room in {5: 11, 4: 11, 3: 10, 2: 10, 1: 11}.items():
        game.do(seat, "claim", topic="safe", subject=room, why="split" if room == 10 else None)
        game.do(seat, "done")
    assert play_until(game, "over").facts("at") == [11, 10, 10, 11, 11]


def test_a_bot_drops_a_merge_with_someone_who_has_just_been_caught_lying():
    def answer(**charge):
        game = Game(round=4, clues=[None, None, 1, 2], cured=[1, 2, 3], bomb="broken")
        game.do(5, "claim", **charge).do(5, "done")
        game.do(4, "claim", topic="merge", subject=6, partner=3).do(4, "done")
        return speech_of(game, 3)[-1].topic

    assert answer(topic="no_suspect") == "merge"
    assert answer(topic="accuse", subject=4, why="other_card") != "merge"


@pytest.mark.parametrize(("rival", "room", "goes"), [(5, 4, 4), (1, 4, 0), (5, 5, 0), (1, 5, 5)])
def test_a_bot_contests_a_cure_only_where_the_rooms_order_favours_it(rival, room, goes):
    """Room 4 serves the smallest seat first, and room 5 the largest. The rival is exposed."""
    others = [seat for seat in (1, 3, 4, 5) if seat != rival]
    game = Game(round=6, phase="move", cured=others[:1], bomb="broken")
    game.state.spoiled = ((rival, 3), (rival, 4))
    view = structs.replace(game.view(2), deciders=(2,))
    said = {rival: room} | dict.fromkeys(others, 0)
    assert planning.best_room(view, frozenset(), said, [0, room]) == goes


@pytest.mark.parametrize("players", [4, 5, 9])
def test_a_plans_sketch_of_a_round_is_what_the_rules_then_do(players):
    """Room order, cures, draws, merges, keys, fog and the bomb, in a game with no sabotage."""

    def facts(simple):
        cards = [seats.bit_count() for seats in simple.holding]
        return simple.cured, simple.keys, simple.shut, cards, simple.decks[1:], simple.moves_left

    start = RULES.start(Setup(players, sp=False, traitor=False), players, 0)
    before, compared = start.state.manor, 0
    for _, _, step in play_out(RULES, start, bots.POLICIES["smart"], Random(0), 0):
        if step.state.phase == "think" and (after := step.state.manor).round > before.round:
            foreseen = SimpleManor.of(before)
            foreseen.play([0, *(pawn.room for pawn in after.pawns)], before.is_foggy)
            assert facts(foreseen) == facts(SimpleManor.of(after))
            before, compared = after, compared + 1
    assert compared >= 6


@pytest.mark.parametrize(("temperament", "answer"), [("trusting", YES), ("sceptical", NO)])
def test_a_trusting_bot_hands_its_key_to_a_doubtful_player(temperament, answer):
    game = Game(keys=[1]).do(5, "ask", target=1).do(5, "done")
    game.state.spoiled = ((5, 2),)
    assert move_of(with_temperament(game, 1, temperament), 1) == answer
