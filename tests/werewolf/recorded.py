"""Werewolf's recorded games: see `tests/games/test_playthroughs.py`."""

from lobby.kit.cast import Cast
from werewolf.bots import POLICIES
from werewolf.rules.boards import read_board
from werewolf.rules.options import Options, Setup

ADDED_FIELDS = {"armed", "held_back", "memory"}

FULL = (
    "villager2-seer-witch-hunter-guard-idiot-knight-cupid-gravekeeper-demonHunter-dreamSeer"
    "-wolf-whiteWolf-wolfBeauty-hiddenWolf-gargoyle-cursedFox"
)
NIGHT = "villager-seer-witch-guard-demonHunter-dreamSeer-wolf-wolfBeauty-gargoyle-cursedFox"
DAY = "villager2-hunter-idiot-knight-cupid-gravekeeper-wolf-whiteWolf-wolfBeauty"
HEIRS = "villager2-seer-witch-hunter-guard-wolf-hiddenWolf-gargoyle"
TIMED, HOSTED = {"pace": "timed", "live": True}, {"pace": "host", "live": True}
HOUSE_RULES = {"sheriff": True, "last_words": True, "in_turn": True}
SWITCHED = {"open_ballots": True, "mute_night": False, "mute_votes": True, "one_room": True}


def game(board, policy, seed, **options):
    options = Options(cast=Cast(seed=seed), **options)
    return Setup(board=tuple(read_board(board)), options=options), seed, POLICIES.get(policy)


PLAYTHROUGHS = {
    "smart-full": game(FULL, "smart", 1, **TIMED),
    "smart-night": game(NIGHT, "smart", 2, **HOSTED, self_save="always", win="total"),
    "smart-day": game(DAY, "smart", 3, **TIMED, **HOUSE_RULES),
    "smart-heirs": game(HEIRS, "smart", 4, **TIMED, **SWITCHED, self_save="never"),
    "easy-day": game(DAY, "easy", 5, **HOSTED, last_words=True),
    "naive-heirs": game(HEIRS, "naive", 6, **TIMED, sheriff=True),
    "random-full": game(FULL, None, 7, pace="timed", win="total"),
    "random-night": game(NIGHT, None, 8, **HOSTED, win="total"),
    "random-night-timed": game(NIGHT, None, 9, pace="timed", self_save="always", win="total"),
    "random-day": game(DAY, None, 10, pace="host", **HOUSE_RULES, win="total"),
    "random-heirs": game(HEIRS, None, 11, **TIMED, **SWITCHED, sheriff=True),
    "yardstick-full": game(FULL, "random", 12, pace="host", win="total"),
    "yardstick-night": game(NIGHT, "random", 13, pace="timed", win="total"),
    "yardstick-day": game(DAY, "random", 14, pace="timed", last_words=True, win="total"),
    "yardstick-checked-fox": game(NIGHT, "random", 17, pace="host"),
    "smart-white-wolf": game(DAY, "smart", 23, **TIMED),
}


def describe(state):
    return " ".join(f"{seat}:{state[seat].role}" for seat in state.seats)
