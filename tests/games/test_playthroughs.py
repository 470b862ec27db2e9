"""Whole games kept as text, so that a change to rules, views or bots shows as a diff.

To accept a change, run this file with REWRITE_PLAYTHROUGHS=1 and read the diff.

A game takes part through `tests/<slug>/recorded.py`, which has:

PLAYTHROUGHS   by file name: a setup, a seed, and a bot policy or None for random play
ADDED_FIELDS   fields that views have gained since the recording, which digests leave out
describe(state)   the opening line, such as the deal

A move is followed by its events with their audiences, its timers if they changed, and a digest of
each viewer's view and choices as the API gives them: the spectator's, the host's, then each seat's.
"""

import os
from importlib import import_module
from pathlib import Path
from random import Random
from zlib import crc32

import pytest
from msgspec import json, to_builtins

from api import shapes
from lobby.games import GAMES
from lobby.kit.bots import play_out
from lobby.kit.rules import EVERYONE, HOST, SPECTATOR
from tests.games.examination import examiner_of, random_game

TESTS = Path(__file__).parents[1]
RECORDED = {
    path.parent.name: import_module(f"tests.{path.parent.name}.recorded")
    for path in sorted(TESTS.glob("*/recorded.py"))
}


def words(value):
    kind, *fields = to_builtins(value).items()
    written = (f"{name}={json.encode(it).decode()}".replace('"', "") for name, it in fields)
    return " ".join([kind[1], *written])


def without(names, data):
    if isinstance(data, dict):
        return {key: without(names, it) for key, it in data.items() if key not in names}
    if isinstance(data, list | tuple) and data and isinstance(data[0], dict):
        return [without(names, item) for item in data]
    return data


def digest(game, state, viewer):
    view = game.rules.view(state, viewer)
    shown = without(RECORDED[game.slug].ADDED_FIELDS, shapes.view(view))
    return f"{crc32(json.encode([shown, view.choices])) % 256:02x}"


def lines(game, setup, seed, policy):
    start, timers = game.rules.start(setup, seed, 0.0), ()
    if policy:
        moves = play_out(game.rules, start, policy, Random(seed), 0.0)
    else:
        moves = ((it.actor, it.command, it.after) for it in random_game(game, setup, seed))
    viewers = [SPECTATOR, HOST, *examiner_of(game).seats_of(start.state)]
    for actor, command, step in [(None, None, start), *moves]:
        yield f"{actor}: {words(command)}" if command else RECORDED[game.slug].describe(step.state)
        for told in step.events:
            audience = "all" if told.to is EVERYONE else ",".join(map(str, told.to)) or "nobody"
            yield f"  to {audience}: {words(told.event)}"
        if step.timers != timers and (timers := step.timers):
            yield "  timers " + ", ".join(f"{timer.do} {timer.due:.1f}" for timer in timers)
        yield "  views " + " ".join(digest(game, step.state, viewer) for viewer in viewers)


@pytest.mark.parametrize(
    ("slug", "name"), [(slug, name) for slug, it in RECORDED.items() for name in it.PLAYTHROUGHS]
)
def test_a_recorded_game_plays_as_it_did(slug, name):
    assert_as_recorded(slug, name, list(lines(GAMES[slug], *RECORDED[slug].PLAYTHROUGHS[name])))


def assert_as_recorded(slug, name, played):
    path = TESTS / slug / "playthroughs" / f"{name}.txt"
    if os.environ.get("REWRITE_PLAYTHROUGHS"):
        path.parent.mkdir(exist_ok=True)
        path.write_text("\n".join(played) + "\n")
    recorded = path.read_text().splitlines()
    for number, (line, expected) in enumerate(zip(played, recorded, strict=False), 1):
        assert line == expected, f"{path}:{number}"
    assert len(played) == len(recorded)
