"""What the examination of tests/games does not already say about a program's frames."""

from random import Random

import pytest

from api import shapes
from api.live import screen
from lobby.games import GAMES
from lobby.kit import snapshots
from lobby.kit.cast import Cast
from lobby.kit.rules import HOST
from tests.games import examination
from tests.werewolf.scripted import Game


def some_moves(game):
    return list(examination.random_game(game, examination.examiner_of(game).SETUPS[0], 0))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_choice_but_speech_is_offered_in_a_form_that_can_be_sent_back(game):
    rules = game.rules
    for move in some_moves(game):
        offered = rules.view(move.before.state, move.actor if move.actor != "clock" else HOST)
        expected = [it for it in offered.choices if not (rules.speech and it == rules.speech("x"))]
        assert list(map(rules.read_command, shapes.choices(rules, offered.choices))) == expected


def test_the_examination_catches_a_leak_that_is_in_the_json_alone(monkeypatch):
    usual, game = screen._game, GAMES["werewolf"]

    def leaky(table, member, chat_filter):
        return {**usual(table, member, chat_filter), "size": len(snapshots.dump(table.state))}

    def examine():
        for move in some_moves(game):
            examination.check_secrecy(game, move, chance)

    chance = Random(0)
    monkeypatch.setattr(screen, "_game", leaky)
    with pytest.raises(AssertionError, match="LEAK"):
        examine()


def test_a_program_is_not_told_the_seed_of_the_bots_whims():
    view = Game("wolf seer villager villager", cast=Cast("easy", 77)).view(2)
    assert shapes.view(view)["options"]["cast"] == {"level": "easy", "seed": 0}
