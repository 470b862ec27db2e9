"""The examples, names and figures of docs/referee.md, against the referee and the simulator."""

import json
import re

import pytest
from django.core.management import call_command

from config.bootstrap.paths import ASSETS
from damned.rules import referee as damned
from lobby.referee import answer
from werewolf.rules import referee as werewolf
from werewolf.rules.cards import CARDS

MANUAL = (ASSETS / "docs" / "referee.md").read_text(encoding="utf-8")
COMMANDS = {line.split()[0]: line.split() for line in re.findall(r"\./run simulate (.*)", MANUAL)}


def example(kind):
    return re.search(rf"```{kind}\n(.*?)\n```", MANUAL, re.DOTALL)[1]


def passage(game, start, end):
    section = MANUAL.partition(f"### {game}")[2]
    return section.partition(start)[2].partition(end)[0]


def names(text):
    return set(re.findall(r"`(\w+)`", text))


def setup_keys(game):
    rows = passage(game, "| setup key", "\n\n").splitlines()[2:]
    return names(" ".join(row.split("|")[1] for row in rows))


def ask(line):
    return json.loads(json.dumps(answer(line.encode())))


def facts(game, **setup):
    return ask(json.dumps({"game": game, "setup": setup}))["start"]


def simulate(capsys, *arguments):
    call_command("simulate", *arguments)
    return json.loads(capsys.readouterr().out)


def test_the_script_gives_the_facts_that_are_shown():
    (step,) = ask(example("json"))["steps"]
    assert step["accepted"]
    assert json.loads(example("json facts")).items() <= step["facts"].items()


def test_every_setup_key_is_listed():
    assert setup_keys("Werewolf") == set(werewolf.ScriptSetup.__struct_fields__)
    assert setup_keys("Damned") | {"seed"} == set(damned.ScriptSetup.__struct_fields__)


def test_every_fact_is_listed():
    listed = names(passage("Werewolf", "The facts know everything", "Unlike"))
    assert listed == facts("werewolf", players=9).keys()
    listed = names(passage("Damned", "The facts are", "Unlike")) | setup_keys("Damned")
    assert listed - {"players", "sp", "seed"} == facts("damned", players=6).keys()


def test_the_listed_cards_exist():
    listed = names(passage("Werewolf", "The cards are", "\n\n"))
    assert "wolf" in listed
    assert listed <= CARDS.keys()


@pytest.mark.parametrize("game", ["werewolf", "damned"])
def test_the_simulators_command_runs(game, capsys):
    report = simulate(capsys, *COMMANDS[game], "--games", "2")
    assert (report["games"], report["unfinished"]) == (2, 0)


@pytest.mark.parametrize("players", [3, 5])
def test_the_table_of_endings_is_current(players, capsys):
    """One row of mini mode and one of the full game, since a row takes up to a minute."""
    endings = re.findall(r"`(\w+)`", re.search(r"^\| players \|.*", MANUAL, re.MULTILINE)[0])
    counts = re.findall(r"\d+", re.search(rf"^\| {players} \|(.*)", MANUAL, re.MULTILINE)[1])
    report = simulate(capsys, *COMMANDS["damned"], "--players", str(players))
    assert report["results"] == dict(zip(endings, map(int, counts), strict=True))
