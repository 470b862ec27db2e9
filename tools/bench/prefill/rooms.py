"""Rooms whose games have been played up to some point, through the hall's own services."""

from random import Random
from typing import Any

from django.urls import reverse

from lobby.chat import messages
from lobby.games import GAMES
from lobby.kit.rules import CLOCK, Command, Step, Timer
from lobby.matches import gameplay, roster
from lobby.models import Member
from lobby.rooms import lifecycle
from lobby.rooms.locking import locked
from lobby.table import Table
from tools.bench.prefill.people import log_in_newcomers
from tools.bench.prefill_spec import PrefilledRoom, Rooms
from tools.bench.scripts import SCRIPTS, Deed, Script, line

LANGUAGES = ("en", "zh-hans")
TRIES_FOR_A_LONG_GAME, LINES_FOR_ONE = 5, 5

# A person's deed or the clock's command, and how many deeds the phase has had after it.
Moves = list[tuple[Deed | Command, int]]


def prefilled(group: Rooms) -> list[PrefilledRoom]:
    first, last = group.progress
    shares = (first + (last - first) * (n + 0.5) / group.count for n in range(group.count))
    rooms = [_room(group, share, LANGUAGES[n % 2]) for n, share in enumerate(shares)]
    Random().shuffle(rooms)
    return rooms


def _room(group: Rooms, share: float, language: str) -> PrefilledRoom:
    script = SCRIPTS[group.game]
    cookies = log_in_newcomers(1 if group.of_bots else script.seats)
    host, *others = cookies
    room = lifecycle.open_room(host, GAMES[group.game], options=group.options, language=language)
    Member.objects.bulk_create(
        Member(room=room, user=user, seat=seat, is_ready=True)
        for seat, user in enumerate(others, 2)
    )
    room.members.update(present_until=None)  # nobody is missed until they have connected
    with locked(room.pk) as table:
        if group.of_bots:
            roster.stand(table, table.members[0])
            roster.fill(table, script.seats)
        gameplay.start(table)
        played, deeds = (0, 0) if group.of_bots else _play(table, script, share, group.is_long)
    by_id = {user.pk: cookie for user, cookie in cookies.items()}
    path, recaps = room.get_absolute_url(), _recaps(table)
    return PrefilledRoom(room.pk, path, group.game, language, by_id, played, deeds, recaps)


def _recaps(table: Table) -> list[str]:
    if table.match is None or table.is_running:
        return []
    path = reverse("album", args=[table.match.pk, table.match.pictured])
    return [f"{path}?style={style}" for style in table.game.pictures.styles]


def _play(table: Table, script: Script, share: float, is_long: bool) -> tuple[int, int]:
    """Gives how much was played in all, and in the present phase."""
    if not share:
        return 0, 0
    chance, played, deeds = Random(), 0, 0
    tries = range(TRIES_FOR_A_LONG_GAME if is_long else 1)
    whole = max((_play_in_memory(table, script, chance) for _ in tries), key=len)
    for deed, deeds in whole[: round(len(whole) * share)]:  # noqa: B007  (the last one counts)
        table.room.version += 1
        played += 1
        if isinstance(deed, Command):
            gameplay.apply(table, CLOCK, deed)
        elif deed.command:
            gameplay.apply(table, deed.seat, deed.command)
        elif member := table.member_in(deed.seat):
            lines = LINES_FOR_ONE if is_long else 1
            played += lines - 1
            for _ in range(lines):
                messages.say(table, member, deed.channel, line(table.room.language, chance))
    return played, deeds


def _play_in_memory(table: Table, script: Script, chance: Random) -> Moves:
    """The whole game in memory, since a share of it needs its length."""
    rules, planned, deeds = script.rules, Moves(), 0
    timers = tuple(Timer(*deadline) for deadline in table.running_match().deadlines)
    step: Step[Any, Any] = Step(table.state, (), timers)
    while not rules.outcome(step.state):
        moment, deed = step.state.moment, script.next_deed(step.state, deeds, chance)
        if deed is None:
            due = rules.read_command({"do": min(step.timers, key=lambda timer: timer.due).do})
            step = rules.apply(step.state, CLOCK, due, 0)
        elif deed.command:
            step = rules.apply(step.state, deed.seat, deed.command, 0)
        deeds = deeds + 1 if step.state.moment == moment else 0
        planned.append((deed or due, deeds))
    return planned
