from random import Random

import pytest

from damned import bots
from damned.rules import RULES, events
from damned.rules.board import Function
from damned.rules.forecast import forecast
from damned.rules.options import Setup
from lobby.kit.bots import play_out
from tests.damned.script import Game, executed


def test_a_cure_goes_to_the_first_poisoned_player_and_the_log_says_why():
    game = executed(at=[4, 4, 4, 5, 5], cured=[1])
    assert game.facts("cured", "round", "phase") == [[1, 2, 5], 2, "think"]
    assert (
        "Room 4 · Cure · 1 A is cured already, and passes.\n"
        "Room 4 · Cure · 2 B is cured.\n"
        "Room 4 · Cure · It works once a round, so it is too late for 3 C.\n"
    ) in game.log()


def test_a_drawn_card_is_seen_by_its_holder_alone():
    game = executed(at=[3, 3, 10], deck1=[7, 4, 1])
    assert game.facts("clues", "deck1") == [[None, 7, 4, None, None], [1]]
    assert ["the card for room 7" in game.log(seat) for seat in (1, 2)] == [False, True]


@pytest.mark.parametrize(
    ("answer", "clues"), [(True, [None, None]), (False, [7, 2]), (None, [7, 2])]
)
def test_keeping_a_card_passes_the_room_on_and_discarding_uses_it_up(answer, clues):
    game = executed(at=[3, 3], clues=[None, 2], deck1=[7])
    game.timeout() if answer is None else game.do(2, "answer", yes=answer)
    assert (game.facts("clues")[:2], game.facts("phase")) == (clues, "think")


def test_a_floor_key_is_picked_up_even_where_the_room_is_skipped():
    game = executed(at=[11, 11, 4], keys=[1], floor_keys=[11, 5])
    assert game.facts("keys", "floor_keys") == [[1, 2], [5]]
    assert "stays on the floor" in executed(at=[4], keys=[1], floor_keys=[4]).log()


def test_a_watcher_may_pick_a_card_drawn_in_the_same_execution_but_none_in_a_watch_room():
    game = executed(at=[11, 11, 3, 0], clues=[None, 1, None, 2], deck1=[7])
    assert game.facts("phase", "waiting", "options") == ["watch", [1], [3, 4]]
    assert game.timeout().facts("known", "watched") == [[(7,), (1,), (7,), (2,), ()], [3]]


@pytest.mark.parametrize(
    ("room", "cards", "made"),
    [
        (6, [1, 2], "green"),
        (6, ["red", 2], "lock"),
        (6, [2, "red"], "lock"),
        (9, ["lock", 2], "green"),
        (9, ["red", "lock"], 12),
        (9, [2, "red"], 12),
    ],
)
def test_a_merge_gives_the_executor_the_top_card_of_its_level(room, cards, made):
    game = executed(at=[room, room], clues=cards, deck1=[12, 11], deck2=["green", "yellow"])
    assert game.do(2, "cooperate").timeout().facts("clues")[:2] == [made, None]
    assert game.facts("known")[1] == (cards[1],)


def test_a_merged_card_has_not_been_watched():
    game = executed(at=[6, 6, 2], clues=[1, 2]).do(3, "choose", target=1)
    assert game.facts("watched") == [1]
    assert game.timeout().facts("watched") == []


def test_a_spoiled_merge_reads_the_same_whoever_spoiled_it_and_uses_up_the_room():
    logs = set()
    for answers in [("sabotage", "cooperate"), ("cooperate", "sabotage"), ("sabotage",) * 2]:
        game = executed(at=[6] * 4, clues=[1, 2, 3, 4]).do(1, "choose", target=2)
        game.do(1, answers[0]).do(2, answers[1])
        assert game.facts("phase", "clues") == ["think", [1, 2, 3, 4, None]]
        logs.add(game.log(3))
    assert len(logs) == 1


@pytest.mark.parametrize(
    ("given", "told"),
    [
        ({"at": [3], "clues": [1], "deck1": []}, "Skipped: no level 1 card is left."),
        ({"at": [2]}, "Skipped: nobody outside the watch rooms holds a card."),
        ({"at": [6]}, "1 A has no card to merge, and passes."),
        ({"at": [9, 9], "clues": [1, 2]}, "2 B finds no card here that fits theirs, and passes."),
        ({"at": [6, 6], "clues": [1, 2], "deck2": []}, "the deck that their merge needs is empty"),
        ({"at": [1, 1]}, "Skipped: the other defuse room is empty."),
        ({"at": [12, 12]}, "Skipped: the other defuse room is empty."),
        ({"at": [1, 12], "players": 8}, "the two defuse rooms need 3 players in all"),
        ({"at": [1, 12], "bomb": "broken"}, "Skipped: the controller is broken."),
        ({"at": [1, 12], "bomb": "defused"}, "Skipped: the bomb is defused already."),
        ({"at": [1, 12], "bomb": "defused"}, "Room 12 · Defuse · Skipped: it had its turn"),
    ],
)
def test_every_skip_and_pass_is_explained(given, told):
    game = executed(**given)
    assert game.facts("phase") == "think"
    assert told in game.log()


@pytest.mark.parametrize(
    ("players", "crews"), [(5, (2, 2)), (6, (2, 3)), (7, (2, 3)), (8, (3, 3)), (9, (3, 4))]
)
def test_the_crew_that_a_defusal_needs(players, crews):
    for bomb, crew in zip(("live", "half"), crews, strict=True):
        phases = [executed(players, at=[1, 12, 12, 12][:n], bomb=bomb) for n in (crew - 1, crew)]
        assert [game.facts("phase") for game in phases] == ["think", "defuse"]


@pytest.mark.parametrize(
    ("bomb", "saboteurs", "after", "end_round"),
    [
        ("live", [], "half", 8),
        ("half", [], "defused", 9),
        ("half", [1], "broken", 8),
        ("live", [2], "broken", 8),
        ("live", [1, 2], "defused", 9),
        ("half", [1, 2], "defused", 9),
    ],
)
def test_defusals_and_ambushes(bomb, saboteurs, after, end_round):
    game = executed(traitor=1, sp=2, ex=3, at=[1, 12, 12, 1], bomb=bomb)
    assert game.refuses(3, "sabotage") == game.refuses(4, "sabotage") == "not_now"
    for seat in saboteurs:
        game.do(seat, "sabotage")
    assert game.view(5).deciders == (1, 2, 3, 4)
    assert game.timeout().facts("bomb", "end_round", "phase") == [after, end_round, "think"]


@pytest.mark.parametrize(
    ("players", "move", "cured"), [(8, 1, [2]), (9, 5, [2]), (8, 6, [1, 2]), (7, 1, [1, 2])]
)
def test_fog(players, move, cured):
    assert executed(players, round=move, at=[0, 2], cured=[1, 2]).facts("cured") == cured


@pytest.mark.parametrize(
    ("given", "inside", "result", "winners"),
    [
        ({"traitor": 5}, [1, 2], "victims", [1, 2, 3, 4]),
        ({"traitor": 5}, [1, 5], "traitor", [5]),
        ({"traitor": 5, "ex": 1}, [1, 5], "ex_and_traitor", [1, 5]),
        ({"traitor": 5, "ex": 1, "sp": 2}, [1, 2], "victims", [1, 2, 3, 4]),
        ({"ex": 1}, [1], "ex", [1]),
        ({"ex": 1}, [1, 2], "nobody", []),
        ({"players": 3, "traitor": 3}, [1], "victims", [1, 2]),
        ({"players": 4}, [1, 2], "nobody", []),
    ],
)
def test_every_ending(given, inside, result, winners):
    at = [9 if seat in inside else 0 for seat in range(1, 6)]
    game = executed(round=7, at=at, cured=inside, **given)
    assert game.facts("result", "winners") == [result, winners]
    assert [seat.won for seat in RULES.outcome(game.state).seats].count(True) == len(winners)
    assert game.timers == {}


def test_nothing_is_executed_after_the_last_move():
    game = executed(round=7, at=[4] * 5, safe=4, floor_keys=[4])
    assert game.facts("cured", "keys", "escaped") == [[], [], []]


def test_a_defused_bomb_adds_a_whole_round():
    game = Game(round=7, bomb="defused").timeout(10)
    assert (game.facts("round"), game.view().over) == (8, False)


def test_the_forecast_names_whoever_is_then_cured():
    compared = 0
    for seed in range(15):
        start, cured = RULES.start(Setup(7), seed, 0), []
        before = start.state.manor
        for _, _, step in play_out(RULES, start, bots.at_random, Random(seed), 0):
            after = step.state.manor
            for room, seat in [
                (told.event.room, told.event.seat)
                for told in step.events
                if isinstance(told.event, events.Cured)
            ]:
                placed = before
                for other in after.seats:
                    placed = placed.with_pawn(other, room=after[other].room)
                assert placed.board[room].function is Function.CURE
                cured.append(forecast(placed, room).users == (seat,))
            before = after
        assert all(cured)
        compared += len(cured)
    assert compared > 30
