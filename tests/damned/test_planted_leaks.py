"""The examination of every game must be able to fail for this one."""

from dataclasses import replace
from random import Random

import pytest
from msgspec import structs

from damned.game import DAMNED
from damned.rules import RULES, events
from lobby.games import GAMES
from lobby.kit.rules import Told
from tests.games.examination import check_secrecy
from tests.games.test_every_game import telling_moves_of


def the_view_shows_who_is_awaited():
    return {"view": lambda s, viewer: structs.replace(RULES.view(s, viewer), targets=s.waiting)}


def the_view_shows_an_offer_before_it_is_put():
    return {"view": lambda s, viewer: structs.replace(RULES.view(s, viewer), offer=s.offer)}


def everyone_hears(kind):
    def apply(*arguments):
        step = RULES.apply(*arguments)
        told = (Told(t.event) if isinstance(t.event, kind) else t for t in step.events)
        return structs.replace(step, events=tuple(told))

    return {"apply": apply}


def examine(game, moves):
    chance = Random(2)
    for move in moves:
        after = game.rules.apply(move.before.state, move.actor, move.command, move.now)
        check_secrecy(game, move._replace(after=after), chance)


@pytest.mark.parametrize(
    ("plant", "phases"),
    [
        (the_view_shows_who_is_awaited(), {"merge", "defuse"}),
        (the_view_shows_an_offer_before_it_is_put(), {"speak"}),
        (everyone_hears(events.Decided), {"merge", "defuse"}),
        (everyone_hears(events.Saw), {"watch", "merge"}),
    ],
)
def test_a_planted_leak_is_caught(plant, phases, monkeypatch):
    moves = [move for move in telling_moves_of("damned") if move.before.state.phase in phases]
    monkeypatch.setitem(GAMES, "damned", replace(DAMNED, rules=replace(RULES, **plant)))
    with pytest.raises(AssertionError, match="LEAK"):
        examine(GAMES["damned"], moves * 3)
