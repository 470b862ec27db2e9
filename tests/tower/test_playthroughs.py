"""Whole runs kept as text: see `tests/games/test_playthroughs.py`, which says how to rewrite them.

A line has an intent, its events, and a digest of the view after it. The map is drawn on leaving it.
"""

from zlib import crc32

import pytest
from msgspec import json

from tests.games.test_playthroughs import assert_as_recorded, words
from tower import rules
from tower.bots import BOTS
from tower.rules import Options

# By file name: a bot, what it chose, a seed, and the most steps that are kept.
PLAYTHROUGHS = {
    "smart-warrior": ("smart", Options("classic/warrior"), 1, 5000),
    "smart-mage": ("smart", Options("classic/mage", 3, ("scout", "glass")), 2, 700),
    "smart-rogue": ("smart", Options("classic/rogue", 0, ("patron", "powder_keg")), 3, 700),
    "naive-warrior": ("naive", Options("classic/warrior"), 4, 700),
    "random-mage": ("random", Options("classic/mage"), 5, 300),
}


def drawn(view):
    for y, row in sorted(view.tiles.items()):
        if row.strip():
            yield f"  {y:2} {row}".rstrip()


def lines(bot, options, seed, most):
    book = rules.open_book()
    run, _ = rules.start(book, options, seed, seed)
    bot, screen = BOTS[bot](book), rules.screen(book, run)
    for _ in range(most):
        intent, before = bot.decide(screen), screen.view
        run, events = rules.apply(book, run, intent)
        screen = rules.screen(book, run)
        if screen.view.theme != before.theme:
            yield from drawn(before)
        digest = crc32(json.encode(screen.view)) % 65536
        yield " | ".join([words(intent), *map(words, events), f"{digest:04x}"])
        if run.ending:
            break
    yield from drawn(screen.view)
    yield f"{run.ending or 'stopped'} on floor {run.floor} with {rules.score(run)} points"


@pytest.mark.parametrize("name", PLAYTHROUGHS)
def test_a_recorded_run_plays_as_it_did(name):
    assert_as_recorded("tower", name, list(lines(*PLAYTHROUGHS[name])))
