import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import translation

from lobby import referee
from lobby.kit.intervals import of_share


def refereed(setup, *commands):
    script = {"game": "tower", "setup": setup, "commands": commands}
    return referee.answer(json.dumps(script).encode())


def test_the_referee_plays_a_script_and_goes_on_after_a_refusal():
    commands = {"do": "drink"}, {"seat": 1, "do": "set_out"}, 7, {"do": "move", "to": "up"}
    answer = refereed({"class": " Ｍage", "seed": 4}, *commands)
    assert [step.get("code") for step in answer["steps"]] == ["unhurt", None, "bad_intent", None]
    facts = answer["steps"][-1]["facts"]
    assert (answer["start"]["place"], facts["floor"]) == ("camp", 1)
    assert (facts["monsters"][0]["kind"], facts["offers"][0]["kind"]) == ("porter", "rune")


@pytest.mark.parametrize(
    "setup", [{"class": "bard"}, {"nightmare": 26}, {"seed": "x"}, {"packs": [{"Id": 1}]}]
)
def test_an_illegal_setup_is_an_error(setup):
    assert set(refereed(setup)) == {"error"}


def test_simulate_reports_results_deaths_and_costs():
    out = StringIO()
    arguments = "--games 2 --bot naive --class rogue --nightmare 25 --replay --json"
    arguments += " --twist Glass --twist lapidary --heirloom robe,stout,jade"
    call_command("simulate", "tower", *arguments.split(), stdout=out)
    summary = json.loads(out.getvalue())
    assert summary["results"] == {"death": 2, "retired": 0, "victory": 0}
    assert sum(summary["deaths_by_floor"].values()) == summary["replayed"] == 2
    assert 0 < summary["median_step_bytes"] < 1024
    assert {"median_step_ms", "median_floor_ms"} <= set(summary)


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        ("--class bard", "classic/warrior"),
        ("--twist luck", "forager"),
        ("--class mage --heirloom greatsword,keen", "cannot bring"),
        ("--heirloom dagger,sharp", "sharp"),
    ],
)
def test_simulate_says_what_is_wrong(arguments, hint):
    with pytest.raises(CommandError, match=hint):
        call_command("simulate", "tower", *arguments.split())


def test_an_interval_is_wilsons():
    assert (of_share(11, 30), of_share(0, 70)) == ((0.2187, 0.5449), (0, 0.052))


def test_the_referee_refuses_in_the_readers_language():
    with translation.override("zh-hans"):
        assert "药瓶" in refereed({"twists": ["keyring"]}, {"do": "drink"})["steps"][0]["reason"]
