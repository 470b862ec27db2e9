"""Time during which the hall was down, or its laptop asleep, does not count against anyone."""

from contextlib import suppress
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from lobby import prepared
from lobby.kit.rules import Refused
from lobby.models import Heartbeat, Member, Room, Timer
from lobby.services import failures, presence
from lobby.services.locking import locked

LONGEST_NORMAL_GAP = timedelta(seconds=5)

_last_beat = prepared.Query(Heartbeat.objects.values_list("at"))


def beat() -> None:
    make_up_for_outage()
    heartbeat = Heartbeat(pk=1, at=timezone.now())
    if not prepared.update(heartbeat, Heartbeat._meta.get_field("at")):
        Heartbeat.objects.update_or_create(pk=1, defaults={"at": heartbeat.at})


def make_up_for_outage(certain: bool = False) -> None:
    """Moves every clock on by the gap in the sweep's heartbeat, once.

    The heartbeat stays empty until the next sweep. A sweep that has stopped for good therefore
    delays the countdowns once, not for ever. A start, which is `certain` of an outage, counts as a
    beat, since it may be cut short before its first sweep.
    """
    limit = timezone.now() - (timedelta(0) if certain else LONGEST_NORMAL_GAP)
    if not any(at and at < limit for (at,) in _last_beat()):
        return
    with transaction.atomic():
        heartbeat = Heartbeat.objects.filter(at__lt=limit).select_for_update().first()
        if heartbeat is None or heartbeat.at is None:
            return
        gap = timezone.now() - heartbeat.at
        Heartbeat.objects.update(at=timezone.now() if certain else None)
        for room_id in (
            Room.objects.filter(closed_at=None).order_by("pk").values_list("pk", flat=True)
        ):
            with suppress(Refused), failures.contained(room_id):
                _shift(room_id, heartbeat.at, gap)


def _shift(room_id: int, since: datetime, gap: timedelta) -> None:
    with locked(room_id) as table:
        members = Member.objects.filter(room=room_id)
        members.filter(away_since__lte=since).update(away_since=F("away_since") + gap)
        members.exclude(present_until=None).update(present_until=table.now + presence.LEASE)
        table.room.active_at = min(table.room.active_at + gap, table.now)
        table.room.starts_at = None  # a countdown begins afresh
        match = table.match
        if match and table.is_running and not match.paused_at:
            match.clock_zero += min(gap, table.now - match.started_at).total_seconds()
            Timer.objects.filter(match=match).delete()  # set afresh, with new countdowns
