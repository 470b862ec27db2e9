import json
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lobby.referee import answer
from tests.support.hall import MANAGE, environment

SETUP = {"roles": ["wolf", "seer", "villager", "villager"]}
anything = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)


def script(*commands, setup=SETUP):
    return json.dumps({"game": "werewolf", "setup": setup, "commands": commands}).encode()


def test_each_line_gets_one_line_and_no_data_folder_is_made(tmp_path):
    good = script({"seat": 1, "do": "kill", "target": 3})
    lines = [
        b"\xef\xbb\xbf" + good.replace(b"werewolf", b" Werewolf"),
        b"{oops",
        b'{"game": "chess", "setup": {}}',
        b"\xff",
        good,
    ]
    done = subprocess.run(
        [*MANAGE, "referee"],
        input=b"\r\n".join(lines),
        env=environment(DUSKHALL_DATA=str(tmp_path / "data")),
        capture_output=True,
        check=True,
    )
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert ["error" in reply for reply in answers] == [False, True, True, True, False]
    assert answers[0] == answers[4]
    assert answers[0]["steps"][0]["facts"]["knife"] == 3
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    "setup",
    [
        {},
        {**SETUP, "players": 4},
        {**SETUP, "template": "standard"},
        {**SETUP, "live": True},
        {**SETUP, "sheriff": 1},
        {"players": 19},
        {"players": 10**30},
        {"players": "9"},
        {"players": 9, "seed": 1.5},
    ],
)
def test_an_illegal_setup_is_an_error(setup):
    assert set(answer(script(setup=setup))) == {"error"}


@pytest.mark.parametrize(
    "command",
    [
        {"seat": True, "do": "kill", "target": 3},
        {"seat": 1, "do": "kill", "target": "3"},
        {"seat": 1, "do": "kill", "target": True},
        {"seat": 1, "do": "kill"},
        {"seat": 1, "do": "timeout"},
        {"do": "kill", "target": 3},
        {"do": "dawn"},
        "kill",
    ],
)
def test_a_malformed_command_is_refused_and_changes_nothing(command):
    reply = answer(script(command, setup={**SETUP, "pace": "timed"}))
    (step,) = reply["steps"]
    assert (step["accepted"], step["facts"]) == (False, reply["start"])
    assert step["reason"]


def test_spare_keys_are_ignored():
    command = {"seat": 1, "do": "kill", "target": 3, "targets": "x", "note": 1}
    assert answer(script(command))["steps"][0]["accepted"]


def test_deep_nesting_and_great_length_are_refused():
    assert "error" in answer(b'{"game": "werewolf", "setup": {"a": ' + b"[" * 100_000)
    assert "at most" in answer(b" " * 5_000_000)["error"]


@given(
    st.fixed_dictionaries(
        {"do": st.sampled_from(["kill", "link", "pass"]) | anything},
        optional=dict.fromkeys(["seat", "target", "targets"], anything),
    )
)
def test_any_command_gets_a_verdict(command):
    assert answer(script(command))["steps"][0]["accepted"] in (True, False)


@pytest.mark.parametrize("line", [b"\n", b"\r\n", b" \t\n", b"\xef\xbb\xbf\n", "\u3000".encode()])
def test_a_blank_line_is_named_as_blank(line):
    assert "blank" in answer(line)["error"]
