"""The examination of every game must be able to fail."""

from random import Random

import pytest
from msgspec import structs

from lobby.chat import stream
from lobby.games import GAMES
from lobby.kit.rules import Refused, Told
from tests.games.examination import check_secrecy
from tests.games.test_every_game import telling_moves_of
from tests.support.rooms import change_rules
from werewolf.rules import RULES, events, night
from werewolf.rules.state import Phase


def view_counts_who_is_awake(monkeypatch):
    def view(state, viewer):
        count = len(night.awaited(state)) if state.phase is Phase.NIGHT else None
        return structs.replace(RULES.view(state, viewer), last_count=count)

    change_rules(monkeypatch, view=view)


def view_tells_causes_at_dawn(monkeypatch):
    def view(state, viewer):
        honest = RULES.view(state, viewer)
        seats = zip(honest.seats, state.players, strict=True)
        told = tuple(structs.replace(seen, cause=p.death and p.death.cause) for seen, p in seats)
        return structs.replace(honest, seats=told)

    change_rules(monkeypatch, view=view)


def an_event_has_the_wrong_audience(monkeypatch):
    def apply(*arguments):
        step = RULES.apply(*arguments)
        told = [Told(t.event) if isinstance(t.event, events.Died) else t for t in step.events]
        return structs.replace(step, events=tuple(told))

    change_rules(monkeypatch, apply=apply)


def a_refusal_depends_on_a_card(monkeypatch):
    def apply(state, actor, command, now):
        if command.target in state.seats and state[command.target].role == "seer":
            raise Refused("bad_target")
        return RULES.apply(state, actor, command, now)

    change_rules(monkeypatch, apply=apply)


def the_lobby_shows_every_event(monkeypatch):
    monkeypatch.setattr(stream, "hears", lambda viewer, audience: True)


def examine(moves):
    game, chance = GAMES["werewolf"], Random(2)
    for move in moves:
        try:
            after = game.rules.apply(move.before.state, move.actor, move.command, move.now)
        except Refused:
            continue
        check_secrecy(game, move._replace(after=after), chance)


@pytest.mark.parametrize(
    "plant",
    [
        view_counts_who_is_awake,
        view_tells_causes_at_dawn,
        an_event_has_the_wrong_audience,
        a_refusal_depends_on_a_card,
        the_lobby_shows_every_event,
    ],
)
def test_a_planted_leak_is_caught(plant, monkeypatch):
    moves = telling_moves_of("werewolf", games_per_setup=1)
    plant(monkeypatch)
    with pytest.raises(AssertionError, match="LEAK"):
        examine(moves)
