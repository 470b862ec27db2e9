"""The guided game and the mini board: tips, the ending, and a host who ends a wait."""

from dataclasses import replace
from random import Random

import pytest
from django.utils.html import strip_tags
from msgspec import structs

from damned import bots
from damned.display import coach, panels
from damned.game import DAMNED
from damned.rules import RULES
from damned.rules.cards import ruled_out_by
from damned.rules.commands import Command
from damned.rules.options import Options, Setup
from damned.rules.state import Phase
from lobby.display.fragments import render
from lobby.games import GAMES, Scene
from lobby.kit.bots import Move, play_out
from lobby.kit.rules import HOST
from tests.damned.script import FACES, Game, executed, setup_of
from tests.support.rooms import Party, refusal

GUIDED = Options(live=True, guided=True)


def tip_for(game, seat):
    view = game.view(seat)
    return coach.tip(view, view.me)


def stage_of(game, seat):
    faces = FACES[: len(game.state.hands)]
    return strip_tags(render(panels.panels(Scene(game.view(seat), faces, True))["stage"]))


def test_no_tip_calls_a_room_possible_that_is_ruled_out():
    last_tips = set()

    def pupil(view, people, chance):
        if view.viewer != 1 or not view.choices:
            return bots.for_rooms(view, frozenset({1}), chance)
        tip, board = coach.tip(view, view.me), view.manor.board
        ruled_out = {room for claim in view.claims for room in claim.rules_out(board)}
        ruled_out.update(*(ruled_out_by(card, board) for card in view.me.hand.known))
        assert set(tip.candidates) in (set(), set(board.numbers) - ruled_out)
        if view.phase is Phase.MOVE and view.manor.moves_left == 1:
            last_tips.add(tip.topic)
            assert not tip.is_move or tip.room in set(board.numbers) - ruled_out
        return Move(Command("move", to=tip.room)) if tip.is_move else naive(view, chance)

    def naive(view, chance):
        return bots.for_rooms(view, frozenset(), chance)

    for seed in range(24, 32):
        list(play_out(RULES, RULES.start(Setup(4, GUIDED), seed, 0), pupil, Random(seed), 0))
    assert last_tips >= {"last_move", "last_move_too_far"}


@pytest.mark.parametrize(
    ("at", "cured", "words"),
    [
        (0, [4], "room 9 is the best bet"),
        (4, [4], "Every room in your reach is ruled out"),
        (0, [], "You are still poisoned"),
    ],
)
def test_the_last_tip_says_when_there_is_no_way_out(at, cured, words):
    game = Game(4, round=7, at=[7, 7, 7, at], cured=cured)
    for card in ("red", "green", "yellow", 7):
        game.do(4, "claim", topic="seen", subject=card)
    tip = tip_for(game.timeout(4), 4)
    assert words in tip.text
    assert tip.is_move == ("best bet" in words)


@pytest.mark.parametrize(("round", "promises_a_draw"), [(5, True), (6, False)])
def test_no_draw_is_promised_after_the_last_execution(round, promises_a_draw):
    game = executed(4, round=round, at=[3], clues=[2])
    assert ("to draw later" in tip_for(game, 1).text) == promises_a_draw


def test_a_destination_does_not_pass_for_the_card_of_that_number():
    game = Game(4, clues=[None, None, None, 3]).do(4, "claim", topic="heading", subject=3)
    assert tip_for(game, 4).topic == "tell_card"


def test_mini_mode_knows_no_level_3():
    mini, full = executed(4), executed(5)
    assert "Cards left at levels 1 and 2: 7, 3." in mini.log()
    assert "Cards left at levels 1, 2 and 3: 11, 3, 1." in full.log()
    assert ["1 + 2 = 3" in stage_of(game, 1) for game in (mini, full)] == [False, True]


@pytest.mark.parametrize(
    ("seat", "cured", "words"),
    [
        (1, [1, 2], "You won! You escaped, and enough"),
        (3, [1, 2], "You won! You did not escape, but enough victims did"),
        (5, [1, 2], "You lost this one. Enough victims escaped."),
        (1, [1], "You lost this one. You escaped, but too few others did."),
        (3, [1], "You lost this one. Too few victims escaped."),
        (5, [1], "You won! Too few victims escaped."),
        (2, [2], "You won! You are the EX, and you alone escaped."),
    ],
)
def test_the_ending_says_why_a_player_won_or_lost(seat, cured, words):
    assert words in stage_of(executed(round=7, at=[9] * 5, cured=cured, traitor=5, ex=2), seat)


@pytest.mark.parametrize(
    "position",
    [
        {},
        {"phase": "move"},
        {"phase": "time"},
        {"phase": "time", "at": [3], "clues": [2]},
        {"phase": "time", "at": [2], "clues": [None, 3, 4]},
        {"phase": "time", "at": [6, 6, 6], "clues": [2, 3, 4]},
        {"phase": "time", "at": [6, 6], "clues": [2, 3]},
    ],
)
def test_the_host_ends_any_wait_of_a_guided_game_as_its_clock_would(position):
    closed, timed_out = Game(4, **position), Game(4, **position)
    assert closed.refuses(HOST, "close") == "not_now"
    closed.state.options = timed_out.state.options = GUIDED
    assert closed.refuses(1, "close") == "not_now"
    assert closed.do(HOST, "close").state == timed_out.timeout().state
    assert "The host has ended the wait." in closed.log()


def test_the_hosts_button_does_not_tell_who_has_answered(db, clock, monkeypatch):
    merging = setup_of(3, phase="time", at=[0, 6, 6], clues=[None, 2, 3])
    fixed = replace(DAMNED, setup=lambda *_: structs.replace(merging, options=GUIDED))
    monkeypatch.setitem(GAMES, "damned", fixed)
    party = Party(clock, monkeypatch, game="damned").come("Ann", "Bo", "Cy")
    party.ask("Ann", "configure", options={"guided": True})
    for name in ("Bo", "Cy"):
        party.ask(name, "ready", on=True)
    party.ask("Ann", "start")
    screen = party.screen("Ann")
    assert "do-close" in screen()
    party.play("Bo", "sabotage")
    assert (screen(), "do-close" in party.page("Bo")) == ("", False)
    assert refusal(party.play, "Bo", "close", kind="direct") == "host_only"
    party.play("Ann", "close", kind="direct")
    assert "The merge was sabotaged." in screen()
