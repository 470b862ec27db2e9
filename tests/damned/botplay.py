"""Lets bots act in a scripted game, and positions that several tests start from."""

from random import Random

from msgspec import structs

from damned import bots
from damned.rules.events import Claim
from damned.rules.options import Options
from damned.rules.talk import Topic
from lobby.kit.cast import Cast
from tests.damned.script import Game


def move_of(game, seat, policy="smart", people=()):
    return bots.POLICIES[policy](game.view(seat), frozenset(people), Random(0)).command


def act(game, seat, people=()):
    command = move_of(game, seat, people=people)
    game.do(seat, **structs.asdict(command))
    return command


def speech_of(game, seat, people=()):
    said = []
    while (command := act(game, seat, people)).do != "done":
        said.append(command)
    return said


def play_until(game, phase, people=()):
    while game.facts("phase") != phase:
        act(game, game.facts("waiting")[0], people)
    return game


def with_temperament(game, seat, name):
    cast = next(Cast(seed=n) for n in range(99) if Cast(seed=n).temperament(seat).name == name)
    game.state.options = Options(cast=cast)
    return game


def down_to_10_or_11(**given):
    game = Game(7, round=7, cured=[1, 2, 3, 4, 5, 6, 7], **given)
    for card in ("red", "green", "blue", 12):
        game.do(7, "claim", topic="seen", subject=card)
    return game.timeout()


def watched_in_round_4(drawn_in, **given):
    """Seat 5 named room 7 in round 2. Seat 1 has now seen its card for room 4, and speaks first."""
    game = Game(round=3, phase="move", at=[0, 12, 12, 12, 12], clues=[*[None] * 4, 4], **given)
    *others, hand = game.state.hands
    game.state.hands = (*others, structs.replace(hand, drawn_in=drawn_in))
    game.state.claims = (Claim(5, 2, Topic.HOLD, 7),)
    game.do(1, "move", to=2)
    for seat in (5, 4, 3, 2):
        game.do(seat, "move", to=9)
    return game.timeout()


def knowing_the_way(**given):
    """The last round, in which seat 5 has ruled out all but room 10 in its speech."""
    game = Game(round=7, safe=10, **given)
    for card in ("red", "green", "blue", 11, 12):
        game.do(5, "claim", topic="seen", subject=card)
    return game.do(5, "done")
