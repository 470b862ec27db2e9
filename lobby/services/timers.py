"""Fires what is due: one timer by its countdown, and everything overdue by the sweep."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from time import monotonic
from uuid import UUID

from django.conf import settings
from django.db.models import DateTimeField, Exists, OuterRef, Q, UUIDField
from django.utils import timezone

from lobby import prepared
from lobby.kit.rules import CLOCK, Refused
from lobby.models import Member, Room, Timer
from lobby.prepared import Columns, Query, Row, Slot
from lobby.services import (
    backlog,
    bots,
    failures,
    matches,
    outages,
    presence,
    rooms,
    schedule,
    seats,
)
from lobby.services.locking import locked
from lobby.services.rehearsal import rehearse
from lobby.table import Table

EARLIEST = timedelta(milliseconds=50)  # a worker's clock may run this far ahead of ours

NOW = Slot("now", DateTimeField)
_TIMER = Columns(Timer)
_due_timer = Query(
    Timer.objects.filter(pk=Slot("token", UUIDField), due__lte=NOW).values_list(
        *_TIMER.paths, "match__room"
    )
)
_overdue = Query(Timer.objects.filter(due__lte=NOW).order_by("due").values_list("pk"))
_open_rooms = Room.objects.filter(closed_at=None)
_with_absences = Query(
    Member.objects.filter(present_until__lt=NOW, room__closed_at=None).values_list("room")
)
_starting = Query(_open_rooms.filter(starts_at__lte=NOW).values_list("pk"))
_idle = Query(_open_rooms.filter(active_at__lt=Slot("expiry", DateTimeField)).values_list("pk"))


def _hostless(state: Q) -> Query:
    """Rooms in this state that have an heir, and no host or one who left before `since`."""
    members = Member.objects.filter(room=OuterRef("pk"))
    gone = members.filter(user=OuterRef("host"), away_since__lte=Slot("since", DateTimeField))
    heirs = members.filter(present_until__isnull=False, seat__isnull=False)
    found = _open_rooms.filter(Q(host=None) | Exists(gone)).filter(state).filter(Exists(heirs))
    return Query(found.values_list("pk"))


_PLAYING = Q(match__isnull=False, match__ended_at=None)
_hostless_in_play, _hostless_between_games = _hostless(_PLAYING), _hostless(~_PLAYING)


def fire(token: UUID) -> None:
    began = monotonic()
    outages.make_up_for_outage()
    for row in _due_timer(token=token, now=timezone.now() + EARLIEST):
        timer, room_id = _TIMER.instance(row), row[-1]
        if timer.seat is None and not _may_strike(timer, began):
            return
        rehearsal = (
            rehearse(room_id, timer.seat) if timer.kind == Timer.BOT and timer.seat else None
        )
        known = rehearsal.before if rehearsal else None
        with suppress(Refused), failures.contained(room_id, timer), locked(room_id, known) as table:
            # Asked again under the lock: it may have been spent, replaced or put off meanwhile.
            if _due_timer(token=token, now=table.now + EARLIEST) and not outages.is_pending():
                prepared.delete(timer)
                if rehearsal and rehearsal.holds_for(table):
                    rehearsal.perform(table)
                else:
                    _act(table, timer)
            table.is_only_play = timer.kind != Timer.TAKEOVER


def _may_strike(deadline: Timer, began: float) -> bool:
    """Once the commands that reached the hall in time have had their turn."""
    backlog.note_delay(began)
    backlog.wait_for_those_before(began)
    if later := outages.grace_until():
        deadline.due = later
        schedule.start_countdown(deadline)
    return later is None


def _act(table: Table, timer: Timer) -> None:
    try:
        if timer.seat is None:
            matches.apply(table, CLOCK, table.game.rules.read_command({"do": timer.kind}))
        elif timer.kind == Timer.TAKEOVER:
            seats.take_over(table, timer.seat)
        elif turn := bots.turn_of(table, timer.seat):
            matches.take_step(table, timer.seat, *turn)
    except Refused as refusal:  # it would be refused for ever, which is a fault like any other
        raise RuntimeError(f"The timer {timer.kind} was refused: {refusal.code}") from refusal


def start_if_due(room_id: int) -> None:
    outages.make_up_for_outage()
    _each([row for row in _starting(now=timezone.now() + EARLIEST) if row[0] == room_id], _start)


def _start(table: Table) -> None:
    due = table.room.starts_at
    if due and due <= table.now + EARLIEST and table.is_set_to_go:
        matches.start(table)


def sweep() -> None:
    outages.beat()
    for (token,) in _overdue(now=timezone.now()):
        fire(token)
        outages.beat()  # a long backlog is no outage

    now = timezone.now()  # afresh: a beat above may have made up for a step of the clock
    _each(_with_absences(now=now), presence.notice_absences)
    _each(_starting(now=now), _start)
    for hostless, patience in (
        (_hostless_in_play, settings.TAKEOVER_AFTER),
        (_hostless_between_games, settings.IDLE_HOST_AFTER),
    ):
        _each(hostless(since=now - timedelta(seconds=patience)), presence.replace_absent_host)

    expiry = now - timedelta(seconds=settings.ROOM_EXPIRES_AFTER)
    _each(
        _idle(expiry=expiry),
        lambda table: rooms.close(table) if table.room.active_at < expiry else None,
    )


def _each(found: list[Row], tend: Callable[[Table], None]) -> None:
    for room_id in {row[0] for row in found}:
        with suppress(Refused), failures.contained(room_id), locked(room_id) as table:
            if not outages.is_pending():
                tend(table)
