"""What an earlier version stored must open in this one."""

import json
from pathlib import Path
from random import Random

import pytest
from msgspec import to_builtins

from lobby.games import GAMES
from lobby.kit import snapshots
from lobby.kit.bots import play_out
from lobby.kit.rules import Step
from tests.games.examination import examiner_of

FORMATS = [(slug, n) for slug, game in GAMES.items() for n in range(1, game.rules.format + 1)]


@pytest.mark.parametrize(("slug", "format"), FORMATS)
def test_a_game_stored_in_each_format_opens_and_plays_to_its_end(slug, format):
    game, rules = GAMES[slug], GAMES[slug].rules
    path = Path(__file__).parents[1] / slug / "stored" / f"format-{format}.json"
    stored = json.loads(path.read_bytes())
    state = snapshots.load_state(rules, stored["snapshot"].encode(), format)
    facts = json.loads(json.dumps(to_builtins(game.referee.facts(state))))
    assert {name: facts[name] for name in stored["facts"]} == stored["facts"]

    events = snapshots.load_events(rules, stored["events"].encode())
    kinds = [told["event"]["type"] for told in json.loads(stored["events"])]
    assert [type(told.event).__name__ for told in events] == kinds

    step = Step(state, (), tuple(examiner_of(game).timers_of(state)))
    *_, (_, _, last) = play_out(rules, step, game.bot, Random(0), 0)
    assert rules.outcome(last.state)
