"""Whole games among bots, the frozen yardsticks, and what a replay shows of them."""

import json
from hashlib import sha256
from io import StringIO
from random import Random

import pytest
from django.core.management import call_command
from msgspec import json as msgspec_json
from msgspec import structs

from damned import bots
from damned.bots import beliefs, escape, intent, planning
from damned.display import thoughts
from damned.game import DAMNED
from damned.rules import RULES
from damned.rules.options import Options, Setup
from lobby.history import transcript
from lobby.kit.bots import play_out
from lobby.kit.cast import Cast
from tests.damned.script import FACES, executed


def simulate(*arguments):
    out = StringIO()
    call_command("simulate", "damned", "--json", *map(str, arguments), stdout=out)
    return json.loads(out.getvalue())


@pytest.mark.parametrize("players", range(3, 10))
def test_simulate_finishes_every_game(players):
    summary = simulate("--players", players, "--games", 1, "--seed", players)
    assert (summary["unfinished"], sum(summary["results"].values())) == (0, 1)


def test_bots_escape_where_random_play_does_not():
    alone = ("--players", 5, "--games", 10, "--traitor", "none")
    smart, random = (simulate(*alone, "--victims", policy) for policy in ("smart", "random"))
    assert smart["results"]["traitor"] == 0
    assert smart["results"]["victims"] >= 6 > 1 >= random["results"]["victims"]


@pytest.mark.parametrize(
    ("policy", "digest"), [("random", "4994261533d2"), ("naive", "c189a0865afd")]
)
def test_the_yardsticks_are_frozen(policy, digest):
    """The documented strengths are measured against these. If they change, measure again."""
    moves = []
    for players in (5, 7):
        start = RULES.start(Setup(players, traitor=True), players, 0)
        played = play_out(RULES, start, bots.POLICIES[policy], Random(0), 0)
        moves += [(actor, command) for actor, command, _ in played]
    assert sha256(msgspec_json.encode(moves)).hexdigest()[:12] == digest


def test_a_decision_depends_on_the_view_alone():
    """Any process may take a bot's next turn, with nothing in its caches."""
    modules = (beliefs, escape, intent, planning)
    caches = [
        it for module in modules for it in vars(module).values() if hasattr(it, "cache_clear")
    ]

    def forgetful(view, people, chance):
        for cache in caches:
            cache.cache_clear()
        return bots.POLICIES["smart"](view, people, Random())

    start = RULES.start(Setup(5, traitor=True), 1, 0)
    warm, cold = (
        [command for _, command, _ in play_out(RULES, start, policy, Random(0), 0)]
        for policy in (bots.POLICIES["smart"], forgetful)
    )
    assert caches
    assert warm == cold


def test_each_simulated_game_draws_its_own_temperaments_at_the_level_asked():
    setup = Setup(5, Options(cast=Cast("easy")))
    assert DAMNED.simulator.recast(setup, 7).options.cast == Cast("easy", 7)


def test_easy_bots_plan_worse_than_hard_ones():
    def worth(level, seed):
        setup = Setup(7, Options(cast=Cast(level)), traitor=False)
        view = RULES.view(RULES.start(setup, seed, 0).state, 1)
        search = planning._Search(planning._situation(view, frozenset()))
        return search.worth(planning.destinations(view, frozenset()))

    gains = [worth("hard", seed) - worth("easy", seed) for seed in range(6)]
    assert min(gains) >= 0 < max(gains)


def test_a_replay_tells_whom_each_bot_suspected_and_why():
    state = executed(at=[1, 12], traitor=1).do(1, "sabotage").timeout().state
    faces = tuple(structs.replace(face, bot=face.seat in (1, 2)) for face in FACES[:5])
    text = transcript.as_text([thoughts.aside(state, faces, None)])
    assert "1 A is the traitor, and casts doubt on 2 B" in text
    assert "2 B suspects 1 A (89%): they were at a sabotage" in text
    assert "1 A is" not in transcript.as_text([thoughts.aside(state, faces, 2)])
    assert thoughts.aside(state, faces, 3) is None
