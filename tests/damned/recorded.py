"""Damned's recorded games: see `tests/games/test_playthroughs.py`."""

from damned.bots import POLICIES, for_rooms
from damned.rules.options import Options, Setup
from lobby.kit.cast import Cast
from tests.damned.examiner import SETUPS

ADDED_FIELDS = set()


def game(players, policy, seed, traitor=None, **options):
    options = Options(cast=Cast(seed=seed), **options)
    return Setup(players, options, traitor=traitor), seed, policy


PLAYTHROUGHS = {
    "smart-3": game(3, POLICIES["smart"], 1, live=True),
    "smart-6": game(6, POLICIES["smart"], 2, traitor=True, live=True),
    "smart-9": game(9, POLICIES["smart"], 3, traitor=True, live=True),
    "guided-4": game(4, for_rooms, 4, live=True, guided=True),
    "naive-5": game(5, POLICIES["naive"], 5),
    "random-keys": (SETUPS[4], 6, None),
    "random-merging": (SETUPS[5], 7, None),
    "random-bomb": (SETUPS[6], 8, None),
}


def describe(state):
    roles = (f"{seat}:{state[seat].role}" for seat in state.manor.seats)
    return " ".join([*roles, f"safe:{state.safe}"])
