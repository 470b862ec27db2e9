"""Prints bots' games, to be read: `python -m tests.damned.transcript LANGUAGE:PLAYERS:SEED…`.

With `:SEAT` after a game, the bots take that seat for a person's, who plays as a naive bot does.
"""

import os
import sys
from random import Random

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
django.setup()

from django.utils import translation  # noqa: E402

from damned import bots  # noqa: E402
from damned.display import log  # noqa: E402
from damned.rules import RULES  # noqa: E402
from damned.rules.options import Options, Setup  # noqa: E402
from lobby import transcript  # noqa: E402
from lobby.games import Face  # noqa: E402
from lobby.kit.bots import play_out  # noqa: E402
from lobby.kit.cast import Cast  # noqa: E402
from lobby.kit.rules import EVERYONE  # noqa: E402


def show(players, seed, *people):
    def policy(view, _, chance):
        plays = bots.POLICIES["naive" if view.viewer in people else "smart"]
        return plays(view, frozenset(people), chance)

    start = RULES.start(Setup(players, Options(live=True, cast=Cast(seed=seed))), seed, 0)
    state = start.state
    faces = tuple(Face(seat, "", "") for seat in state.manor.seats)
    print(*(f"{seat}:{state[seat].role}" for seat in state.manor.seats), f"safe:{state.safe}")
    steps = [start, *(step for *_, step in play_out(RULES, start, policy, Random(seed), 0))]
    public = (told.event for step in steps for told in step.events if told.to is EVERYONE)
    print(transcript.as_text(log.line(event, faces) for event in public))


if __name__ == "__main__":
    for language, *numbers in (game.split(":") for game in sys.argv[1:]):
        with translation.override(language):
            show(*map(int, numbers))
