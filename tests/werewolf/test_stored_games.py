"""What an earlier version stored must open in this one."""

import json
from pathlib import Path
from random import Random

import pytest
from msgspec import to_builtins

from lobby.kit import snapshots
from lobby.kit.bots import play_out
from lobby.kit.rules import Step
from werewolf.bots import POLICIES
from werewolf.rules import RULES, choices, referee


@pytest.mark.parametrize("format", range(1, RULES.format + 1))
def test_a_game_stored_in_each_format_opens_and_plays_to_its_end(format):
    stored = json.loads((Path(__file__).parent / "stored" / f"format-{format}.json").read_bytes())
    state = snapshots.load_state(RULES, stored["snapshot"].encode(), format)
    facts = json.loads(json.dumps(to_builtins(referee.facts(state))))
    assert {name: facts[name] for name in stored["facts"]} == stored["facts"]

    events = snapshots.load_events(RULES, stored["events"].encode())
    kinds = [told["event"]["type"] for told in json.loads(stored["events"])]
    assert [type(told.event).__name__ for told in events] == kinds

    step = Step(state, (), tuple(choices.timers(state)))
    *_, (_, _, last) = play_out(RULES, step, POLICIES["smart"], Random(0), 0)
    assert RULES.outcome(last.state)
