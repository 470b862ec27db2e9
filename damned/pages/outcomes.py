"""Worked examples of a defusal and of the end, played through the rules."""

from msgspec import Struct

from damned.pages import examples
from damned.rules import engine
from damned.rules.board import HALL
from damned.rules.cards import Role
from damned.rules.commands import COOPERATE, SABOTAGE
from damned.rules.deal import deal
from damned.rules.ending import verdict
from damned.rules.events import Ended
from damned.rules.manor import Bomb
from lobby.kit.rules import Seat


class Defusal(Struct, frozen=True):
    saboteurs: tuple[Role, ...]
    bomb: Bomb


def defusals() -> list[Defusal]:
    cases = ((), (Role.TRAITOR,), (Role.SP,), (Role.TRAITOR, Role.SP))
    return [Defusal(saboteurs, _bomb_after(saboteurs)) for saboteurs in cases]


def _bomb_after(saboteurs: tuple[Role, ...]) -> Bomb:
    at_the_bomb = examples.setup(phase="time", at=(HALL, HALL, HALL, 5, 8, 8))
    state = engine.start(at_the_bomb, seed=0, now=0).state
    for seat in state.deciders:
        answer = SABOTAGE if state[seat].role in saboteurs else COOPERATE
        state = engine.apply(state, seat, answer, now=0).state
    return state.manor.bomb


def endings() -> list[Ended]:
    with_traitor = (Role.VICTIM, Role.VICTIM, Role.VICTIM, Role.EX, Role.TRAITOR)
    without = (Role.VICTIM, Role.VICTIM, Role.VICTIM, Role.EX, Role.VICTIM)
    return [
        _ending(with_traitor, 1, 2),
        _ending(with_traitor, 1),
        _ending(with_traitor, 4),
        _ending(without, 4),
        _ending(without, 1, 2),
    ]


def _ending(roles: tuple[Role, ...], *escaping: Seat) -> Ended:
    at = tuple(examples.SAFE if seat in escaping else HALL for seat in range(1, len(roles) + 1))
    return verdict(deal(examples.setup(roles, at=at, cured=escaping), seed=0))
