"""Plays a game of bots in memory. Importing this sets Django up, away from any real hall."""

import os
from random import Random
from typing import Any

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tools.settings"
django.setup()

from damned.rules import options as damned  # noqa: E402
from lobby.games import GAMES  # noqa: E402
from lobby.kit.bots import Policy, play_out  # noqa: E402
from lobby.kit.cast import Cast  # noqa: E402
from lobby.kit.rules import Step  # noqa: E402
from werewolf.rules import boards  # noqa: E402
from werewolf.rules import options as werewolf  # noqa: E402


def play(slug: str, table: str, seed: int, policy: Policy | None = None) -> list[Step[Any, Any]]:
    """`table` is a number of players, or a Werewolf board such as `wolf2-seer-villager3`."""
    game = GAMES[slug]
    start = game.rules.start(_setup(slug, table, seed), seed, 0)
    moves = play_out(game.rules, start, policy or game.bot, Random(seed), 0)
    return [start, *(step for *_, step in moves)]


def _setup(slug: str, table: str, seed: int) -> damned.Setup | werewolf.Setup:
    if slug == "damned":
        return damned.Setup(int(table), damned.Options(live=True, cast=Cast(seed=seed)))
    odd = seed % 2 == 1  # these play with all the house rules
    options = werewolf.Options(
        pace="timed", live=True, cast=Cast(seed=seed), sheriff=odd, last_words=odd, in_turn=odd
    )
    if table.isdigit():
        return werewolf.Setup(players=int(table), options=options)
    return werewolf.Setup(board=tuple(boards.read_board(table)), options=options)
