"""Prints a game of bots, secrets included: python -m tools.transcript GAME TABLE SEED [LANGUAGE]"""

import sys

from django.utils import translation

from tools import bot_games  # isort: split

from lobby.games import GAMES, Face
from lobby.history.transcript import as_text


def main(slug: str, table: str, seed: str, language: str = "en") -> None:
    game, steps = GAMES[slug], bot_games.play(slug, table, int(seed))
    outcome = game.rules.outcome(steps[-1].state)
    assert outcome is not None
    faces = tuple(Face(seat, result.role, "") for seat, result in enumerate(outcome.seats, 1))
    with translation.override(language):
        print(as_text(game.line(told.event, faces) for step in steps for told in step.events))


if __name__ == "__main__":
    main(*sys.argv[1:])
