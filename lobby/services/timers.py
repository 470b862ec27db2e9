"""Fires what is due: one timer by its countdown, and everything overdue by the sweep."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from lobby.kit.rules import CLOCK, Refused
from lobby.models import Member, Room, Timer
from lobby.services import failures, matches, outages, presence, rooms, schedule, seats
from lobby.services.locking import locked
from lobby.table import Table

EARLIEST = timedelta(milliseconds=50)  # a worker's clock may run this far ahead of ours


def fire(token: UUID) -> None:
    outages.make_up_for_outage()
    due = Timer.objects.filter(pk=token, due__lte=timezone.now() + EARLIEST)
    timer = due.annotate(room_id=F("match__room")).first()
    if timer is None:
        return
    with (
        suppress(Refused),
        failures.contained(timer.room_id, timer),
        locked(timer.room_id) as table,
    ):
        spent, _kinds = due.delete()
        if spent:
            _act(table, timer)


def _act(table: Table, timer: Timer) -> None:
    try:
        if timer.seat is None:
            matches.apply(table, CLOCK, table.game.rules.read_command({"do": timer.kind}))
        elif timer.kind == Timer.TAKEOVER:
            seats.take_over(table, timer.seat)
        elif move := schedule.bot_move(table, timer.seat):
            matches.apply(table, timer.seat, move.command)
    except Refused as refusal:  # it would be refused for ever, which is a fault like any other
        raise RuntimeError(f"The timer {timer.kind} was refused: {refusal.code}") from refusal


def start_if_due(room_id: int) -> None:
    outages.make_up_for_outage()
    _each(Room.objects.filter(pk=room_id, starts_at__lte=timezone.now() + EARLIEST), _start)


def _start(table: Table) -> None:
    due = table.room.starts_at
    if due and due <= table.now + EARLIEST and table.is_set_to_go:
        matches.start(table)


def sweep() -> None:
    outages.beat()
    now = timezone.now()
    for token in Timer.objects.filter(due__lte=now).order_by("due").values_list("pk", flat=True):
        fire(token)
        outages.beat()  # a long backlog is no outage

    rooms_open = Room.objects.filter(closed_at=None)
    _each(rooms_open.filter(members__present_until__lt=now), presence.notice_absences)
    _each(rooms_open.filter(starts_at__lte=now), _start)

    playing = Q(match__isnull=False, match__ended_at=None)
    for state, patience in (playing, settings.TAKEOVER_AFTER), (~playing, settings.IDLE_HOST_AFTER):
        gone = Member.objects.filter(
            user=F("room__host"), away_since__lte=now - timedelta(seconds=patience)
        )
        heirs = Member.objects.filter(present_until__isnull=False, seat__isnull=False)
        hostless = rooms_open.filter(state, Q(host=None) | Q(pk__in=gone.values("room")))
        _each(hostless.filter(pk__in=heirs.values("room")), presence.replace_absent_host)

    expiry = now - timedelta(seconds=settings.ROOM_EXPIRES_AFTER)
    _each(
        rooms_open.filter(active_at__lt=expiry),
        lambda table: rooms.close(table) if table.room.active_at < expiry else None,
    )


def _each(found: QuerySet[Room], tend: Callable[[Table], None]) -> None:
    for room_id in set(found.values_list("pk", flat=True)):
        with suppress(Refused), failures.contained(room_id), locked(room_id) as table:
            tend(table)
