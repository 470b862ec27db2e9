"""The benchmark at a toy size. It must work; how fast things are is not asked here."""

import json
import subprocess
import sys

from tests.support.hall import environment
from tools.rig.programs import ROOT


def test_it_compares_real_games_with_the_floor_and_brings_everyone_back(tmp_path):
    size = ["--rooms", "6", "--seconds", "1", "--peak-seconds", "1"]
    asked = ["--json", "--only", "werewolf", "storm", "--chart", tmp_path / "chart.svg", *size]
    command = [sys.executable, "-m", "tools.bench", *asked]
    printed = subprocess.check_output(command, cwd=ROOT, env=environment(), timeout=280)

    data = json.loads(printed)
    hall, floor = data["werewolf"], data["floor"]
    assert (hall["sockets"], floor["sockets"], floor["median_bytes"]) == (72, 72, 5000)
    assert hall["commands"] > 0
    assert data["cpu_ratio"] == round(hall["cpu_ms"] / floor["cpu_ms"], 3)
    assert data["p99_ratio"] == round(hall["p99_ms"] / floor["p99_ms"], 3)
    assert data["rate_ratio"] == round(hall["peak"]["rate"] / floor["peak"]["rate"], 3)
    assert data["storm"]["caught_up"] == 72
    assert "Werewolf" in (tmp_path / "chart.svg").read_text()
