"""Prints bots' games, to be read: `python -m tests.werewolf.transcript LANGUAGE:TABLE:SEED…`.

A table is a number of players, or a board such as `wolf2-seer-cupid-villager3`.
"""

import os
import sys
from html import unescape
from random import Random

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
django.setup()

from django.utils import translation  # noqa: E402
from django.utils.html import strip_tags  # noqa: E402

from lobby.games import Face  # noqa: E402
from lobby.kit.bots import play_out  # noqa: E402
from lobby.kit.cast import Cast  # noqa: E402
from lobby.kit.rules import EVERYONE  # noqa: E402
from werewolf.display.log import LogLine  # noqa: E402
from werewolf.game import WEREWOLF  # noqa: E402
from werewolf.rules.boards import read_board, template_board  # noqa: E402
from werewolf.rules.events import KnifeLocked, Linked  # noqa: E402
from werewolf.rules.options import Options, Setup  # noqa: E402

SECRETS = (KnifeLocked, Linked)


def show(table, seed):
    """Odd seeds play with all the house rules."""
    house = dict.fromkeys(("sheriff", "last_words", "in_turn"), seed % 2 == 1)
    options = Options(pace="timed", live=True, cast=Cast(seed=seed), **house)
    cards = template_board("standard", int(table)) if table.isdigit() else read_board(table)
    start = WEREWOLF.rules.start(Setup(board=tuple(cards), options=options), seed, 0)
    faces = tuple(Face(seat, "", "") for seat in start.state.seats)
    print(*(f"{seat}:{start.state[seat].role}" for seat in start.state.seats))
    for *_, step in play_out(WEREWOLF.rules, start, WEREWOLF.bot, Random(seed), 0):
        shown = (it for it in step.events if it.to is EVERYONE or isinstance(it.event, SECRETS))
        for telling in (LogLine(told.event, faces) for told in shown):
            lines = [text for _, text in filter(None, [telling.heading, *telling.sentences])]
            for line in lines + [f"  {target} ← {voters}" for target, _, voters in telling.tally]:
                print(unescape(strip_tags(line)))


if __name__ == "__main__":
    for language, table, seed in (game.split(":") for game in sys.argv[1:]):
        with translation.override(language):
            show(table, int(seed))
