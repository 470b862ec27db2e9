"""A whole journal of format 1, as the release at that format wrote it."""

import json
from base64 import b64decode
from itertools import pairwise
from pathlib import Path

from lobby.display.fragments import render
from lobby.games import Face
from lobby.kit import snapshots
from werewolf.display.replay import all_knowing
from werewolf.rules import RULES, referee

ROWS = json.loads((Path(__file__).parent / "stored" / "journal-1.json").read_text())
SNAPSHOTS = list(snapshots.replay(b64decode(change) for *_, change in ROWS))
STATES = [snapshots.load_state(RULES, snapshot, 1) for snapshot in SNAPSHOTS]


def test_a_game_upgraded_at_any_step_goes_on_as_it_did():
    for (before, after), (actor, command, _) in zip(pairwise(STATES), ROWS[1:], strict=True):
        assert RULES.apply(before, actor, RULES.read_command(command), 0).state == after


def test_last_targets_and_spent_potions_survive_the_upgrade():
    for snapshot, state in zip(SNAPSHOTS, STATES, strict=True):
        stored = json.loads(snapshot)
        targets = [RULES.view(state, seat).me.last_target for seat in state.seats]
        assert targets == [player.get("last_target") for player in stored["players"]]
        left = {"antidote", "poison"} - set(stored.get("spent_potions", ()))
        assert set(referee.facts(state)["potions"]) == left
    assert left == {"antidote"}


def test_its_replay_shows_a_charm_that_outlasts_the_night():
    faces = tuple(Face(seat, f"P{seat}", "0") for seat in STATES[0].seats)
    by_day = (all_knowing(state, faces) for state in STATES if state.phase == "day")
    assert any("Charmed" in render(panels["actions"]) for panels in by_day)
