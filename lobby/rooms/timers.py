"""Fires what is due: one timer by its countdown, and everything overdue by the sweep."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from time import monotonic
from uuid import UUID

from django.conf import settings
from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from lobby.kit.rules import CLOCK, Refused
from lobby.matches import bots, gameplay, schedule, seats
from lobby.matches.bot_precompute import precompute
from lobby.models import Member, Room, Timer
from lobby.rooms import backlog, failures, lifecycle, outages, presence
from lobby.rooms.locking import locked
from lobby.table import Table

EARLIEST = timedelta(milliseconds=50)  # a worker's clock may run this far ahead of ours

_members = Member.objects.filter(room=OuterRef("pk"))
# Open rooms that have an heir, and no host or one who is away.
_HOSTLESS = (
    Room.objects.filter(closed_at=None)
    .annotate(left_at=Subquery(_members.filter(user=OuterRef("host")).values("away_since")))
    .filter(Q(host=None) | Q(left_at__isnull=False))
    .filter(Exists(_members.filter(present_until__isnull=False, seat__isnull=False)))
    .values_list("pk", "left_at", "match", "match__ended_at")
)


def fire(token: UUID) -> None:
    began = monotonic()
    outages.make_up_for_outage()
    due = _due(timezone.now() + EARLIEST).filter(pk=token)
    for timer in due.annotate(room_id=F("match__room")):
        room_id = timer.room_id
        if timer.seat is None and not _may_strike(timer, began):
            return
        precomputed = (
            precompute(room_id, timer.seat) if timer.kind == Timer.BOT and timer.seat else None
        )
        known = precomputed.before if precomputed else None
        with suppress(Refused), failures.contained(room_id, timer), locked(room_id, known) as table:
            # It may have been spent, replaced or put off meanwhile.
            if not outages.is_pending() and _due(table.now + EARLIEST).filter(pk=token).delete()[0]:
                if precomputed and precomputed.holds_for(table):
                    precomputed.perform(table)
                else:
                    _act(table, timer)
                table.is_up_to_date = timer.kind != Timer.TAKEOVER


def _due(now: datetime) -> QuerySet[Timer]:
    return Timer.objects.filter(due__lte=now)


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
            gameplay.apply(table, CLOCK, table.game.rules.read_command({"do": timer.kind}))
        elif timer.kind == Timer.TAKEOVER:
            seats.take_over(table, timer.seat)
        elif turn := bots.turn_of(table, timer.seat):
            gameplay.take_step(table, timer.seat, *turn)
    except Refused as refusal:  # it would be refused for ever, which is a fault like any other
        raise RuntimeError(f"The timer {timer.kind} was refused: {refusal.code}") from refusal


def start_if_due(room_id: int) -> None:
    outages.make_up_for_outage()
    _each(_open_rooms(pk=room_id, starts_at__lte=timezone.now() + EARLIEST), _start)


def _start(table: Table) -> None:
    due = table.room.starts_at
    if due and due <= table.now + EARLIEST and table.is_set_to_go:
        gameplay.start(table)


def sweep() -> None:
    outages.beat()
    for token in _due(timezone.now()).order_by("due").values_list("pk", flat=True):
        fire(token)
        outages.beat()  # a long backlog is no outage

    now = timezone.now()  # afresh: a beat above may have made up for a step of the clock
    absent = Member.objects.filter(present_until__lt=now, room__closed_at=None)
    _each(absent.values_list("room", flat=True), presence.notice_absences)
    _each(_open_rooms(starts_at__lte=now), _start)
    _each(_hostless(now), presence.replace_absent_host)
    expiry = now - timedelta(seconds=settings.ROOM_EXPIRES_AFTER)
    _each(
        _open_rooms(active_at__lt=expiry),
        lambda table: lifecycle.close(table) if table.room.active_at < expiry else None,
    )


def _open_rooms(**conditions: object) -> Iterable[int]:
    return Room.objects.filter(closed_at=None, **conditions).values_list("pk", flat=True)


def _hostless(now: datetime) -> Iterator[int]:
    for room_id, left_at, match_id, ended_at in _HOSTLESS.all():
        is_running = match_id is not None and ended_at is None
        if left_at is None or now - left_at >= presence.patience_with_host(is_running):
            yield room_id


def _each(room_ids: Iterable[int], tend: Callable[[Table], None]) -> None:
    for room_id in set(room_ids):
        with suppress(Refused), failures.contained(room_id), locked(room_id) as table:
            if not outages.is_pending():
                tend(table)
