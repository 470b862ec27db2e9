"""Whom a death takes along, and what the dead still owe."""

from lobby.kit.rules import Seat
from werewolf.rules.card import HEARTBREAK, Cause
from werewolf.rules.effects import Bond
from werewolf.rules.events import Died
from werewolf.rules.state import Death, State, Turn

Dead = dict[Seat, Cause]


def with_linked_deaths(state: State, dead: Dead, bonds: list[Bond]) -> Dead:
    """One at a time, by the first bond that applies. The lovers' come last."""
    bonds = [*bonds, *(it for seat in state.living for it in state[seat].card.bonds(state, seat))]
    bonds += [Bond(a, b, HEARTBREAK) for a, b in zip(state.lovers, state.lovers[::-1], strict=True)]
    while linked := [
        (target, cause)
        for holder, target, cause, after in bonds
        if holder in dead and (not after or dead[holder] in after)
        if target not in dead and state.alive(target)
    ]:
        dead = dead | dict(linked[:1])
    return dead


def bury(state: State, dead: Dead, bonds: list[Bond], at_dawn: bool) -> Dead:
    dead, owed = with_linked_deaths(state, dead, bonds), state.aftermath
    for seat, cause in dead.items():
        state[seat].death = Death(cause, state.day, at_dawn)
        if state[seat].card.shoots_after(cause):
            owed.shooters = sorted([*owed.shooters, seat])
    if state.options.last_words and (state.day == 1 or not at_dawn):
        owed.last_words = sorted([*owed.last_words, *dead])
    return dead


def kill_by_day(turn: Turn, victim: Seat, cause: Cause) -> None:
    for seat, its_cause in bury(turn.state, {victim: cause}, [], at_dawn=False).items():
        turn.announce(Died(seat, its_cause))
