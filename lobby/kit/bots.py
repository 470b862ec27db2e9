"""What a bot is, and how a table of them finishes a game."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from msgspec import Struct

from lobby.kit.rules import CLOCK, HOST, Actor, AnyRules, Command, Seat, Step


class Move(Struct, frozen=True):
    command: Command
    at_once: bool = False  # no thinking pause, because people would only wait for it
    chatter: bool = False  # an unasked remark, which waits longer so that people can read along


# A seat's view, the seats that people play, and a generator give a move, or nothing to do.
Policy = Callable[[Any, frozenset[Seat], Random], Move | None]


def play_out(
    rules: AnyRules, step: Step[Any, Any], policy: Policy, chance: Random, now: float
) -> Iterator[tuple[Actor, Command, Step[Any, Any]]]:
    """Bots play every seat, without waiting, until the end or the game's step budget."""
    last_seat = 0
    for _ in range(rules.step_budget):
        public = rules.view(step.state, HOST)
        if public.over:
            return
        actor: Actor
        for seat in sorted(public.may_have_a_move, key=lambda seat: seat <= last_seat):
            if move := policy(rules.view(step.state, seat), frozenset(), chance):
                actor, command, last_seat = seat, move.command, seat
                break
        else:
            if public.choices and not (public.secrets_are_due and step.timers):
                actor, command = HOST, public.choices[0]
            elif step.timers:
                timer = min(step.timers, key=lambda timer: timer.due)
                actor, command = CLOCK, rules.read_command({"do": timer.do})
                now = max(now, timer.due)
            else:
                return
        step = rules.apply(step.state, actor, command, now)
        yield actor, command, step
