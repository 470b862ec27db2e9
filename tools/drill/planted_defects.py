"""Defects that are put into a throwaway server, to show that the drill finds them."""

from collections.abc import Callable
from itertools import count
from typing import Any
from unittest.mock import patch

from django.db import transaction
from msgspec.structs import replace

from lobby.kit.rules import CLOCK, Actor, Command
from lobby.matches import gameplay
from lobby.models import Receipt, Timer
from lobby.requests import Play, Request, Say
from lobby.rooms import dispatch, timers
from lobby.table import Table
from records.tallies import Tally
from tower import services as tower
from tower.progress import crystals
from tower.progress.models import Climber

ONE_IN = 5


def _forgetful(serve: Callable[..., Any], among: Callable[..., bool]) -> Callable[..., Any]:
    calls = count(1)

    @transaction.atomic
    def forget(*arguments: Any) -> Any:
        answer = serve(*arguments)
        if among(*arguments) and next(calls) % ONE_IN == 0:
            transaction.set_rollback(True)
        return answer

    return forget


def loss() -> None:
    """Some commands, lines and steps are acknowledged, but rolled back."""
    attempt = _forgetful(dispatch.attempt, lambda room, user, it, *_: isinstance(it, Play | Say))
    patch.object(dispatch, "attempt", attempt).start()
    patch.object(tower, "play", _forgetful(tower.play, lambda *_: True)).start()


def double() -> None:
    """A repeated id passes for a new one. Lines, timeouts, results and crystals come twice."""
    attempt, apply, add, enter = dispatch.attempt, gameplay.apply, Tally.add, crystals.enter

    def attempt_again(room_id: int, user_id: int, request: Request, *rest: Any) -> Any:
        if isinstance(request, Say):
            attempt(room_id, user_id, request)
        if Receipt.objects.filter(room=room_id, command_id=request.id).exists():
            request = replace(request, id=f"{request.id}-again")
        return attempt(room_id, user_id, request, *rest)

    def apply_again(table: Table, actor: Actor, command: Command) -> None:
        apply(table, actor, command)
        if actor == CLOCK and table.match and command.do in dict(table.match.deadlines):
            apply(table, actor, command)

    def add_again(*arguments: Any) -> None:
        add(*arguments)
        add(*arguments)

    def pay_twice(climber: Climber, amount: int, *arguments: Any, **about: Any) -> None:
        enter(climber, 2 * amount, *arguments, **about)

    patch.object(Tally, "add", add_again).start()
    patch.object(crystals, "enter", pay_twice).start()
    patch.object(dispatch, "attempt", attempt_again).start()
    patch.object(gameplay, "apply", apply_again).start()


def stall() -> None:
    """Werewolf's timers never fire, so its bots and clocks stand still."""
    fire = timers.fire

    def fire_some(token: Any) -> None:
        if not Timer.objects.filter(pk=token, match__game="werewolf").exists():
            fire(token)

    patch.object(timers, "fire", fire_some).start()


PLANTS = {"loss": loss, "double": double, "stall": stall}
