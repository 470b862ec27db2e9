"""Skipping to the end. Bots play the rest before the room is locked, since that takes a while."""

from datetime import timedelta
from functools import partial
from typing import Any

from lobby import models
from lobby.chat.messages import notify
from lobby.journal import Steps
from lobby.kit.bots import play_out
from lobby.kit.chance import stream
from lobby.kit.rules import Refused, Step, Timer
from lobby.matches import albums, bots, gameplay
from lobby.models import Member
from lobby.table import Table

TIMERS_WAIT = timedelta(seconds=10)


class NotPlayedOutError(Refused):
    """The skip is allowed, but `play_the_rest` has not been run on the game as it stands."""

    def __init__(self) -> None:
        super().__init__("too_late")


def skip_to_end(table: Table, member: Member) -> None:
    match, steps = table.running_match(), table.played_out
    if not (member.seat or table.is_host(member)):
        raise Refused("not_seated")
    if not table.only_bots_are_left(table.view()):
        raise Refused("people_still_play")
    if match.paused_by_host or match.suspended_at:
        raise Refused("paused")
    if steps is None or not steps.follow(match):
        raise NotPlayedOutError
    notify(table, "skipped", member)
    gameplay.record(table, steps)
    if match.ended_at:  # the pictures that were skipped are drawn if anybody asks for them
        albums.order_first(match, match.pictured, table.room.language)


def play_the_rest(room_id: int) -> Steps:
    """Takes no lock. The game's timers are put off, or a bot's move would outdate the result."""
    table = Table.read(room_id)
    until = table.now + TIMERS_WAIT
    models.Timer.objects.filter(match=table.running_match(), due__lt=until).update(due=until)
    table = Table.read(room_id)
    match, game = table.running_match(), table.game
    timers = tuple(Timer(*deadline) for deadline in match.deadlines)
    start: Step[Any, Any] = Step(table.state, (), timers)
    chance = stream(match.bot_seed, "skip", table.room.version)
    steps = Steps(match, game.rules, start)
    for played in play_out(
        game.rules, start, partial(bots.ask, game), chance, match.game_time(table.now)
    ):
        steps.add(*played)
    return steps
