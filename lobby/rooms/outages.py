"""Adds the length of an outage to every clock, so that it counts against nobody.

A gap in the sweep's heartbeat is the one sign of it. A step of the system clock leaves such a gap
too, a negative one if the step was back, and is made up for in the same way.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from time import monotonic
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from common import disk
from lobby.kit.rules import Refused
from lobby.matches import clock
from lobby.models import Heartbeat, Member, Room, Timer
from lobby.rooms import backlog, failures, presence
from lobby.rooms.locking import locked
from lobby.signals import clock_stepped_back


class Gap(NamedTuple):
    since: datetime
    length: timedelta

    def moved(self, moment: datetime, now: datetime) -> datetime:
        """A past moment, as long ago as it would be without the gap."""
        if self.length < timedelta():
            is_earlier = moment > now
        else:
            is_earlier = moment <= self.since + clock.LONGEST_NORMAL_GAP
        return min(moment + self.length, now) if is_earlier else moment


def beat() -> None:
    """Replaces only the beat that it has seen, so a hang at any point still leaves its gap."""
    began = monotonic()
    last, now = clock.last_beat(), timezone.now()
    if clock.gap_between(last, now):
        _make_up(certain=False, is_a_beat=True)
    elif disk.is_full():  # a beat may still fit where a move does not
        return
    elif not Heartbeat.objects.filter(at=last).update(at=now) and last is None:
        Heartbeat.objects.get_or_create(pk=1, defaults={"at": now})
    backlog.note_delay(began)


def make_up_for_outage(certain: bool = False) -> None:
    """Moves every clock by the gap in the sweep's heartbeat, once.

    The heartbeat stays empty until the next sweep. A sweep that has stopped for good therefore
    delays the countdowns once, not for ever. A start, which is `certain` of an outage, counts as a
    beat, since it may be cut short before its first sweep.
    """
    if certain or is_pending():
        _make_up(certain, is_a_beat=certain)


def is_pending() -> bool:
    """Whether there is a gap to make up for. Until then, nothing is due."""
    return bool(clock.gap_between(clock.last_beat(), timezone.now()))


def grace_until() -> datetime | None:
    """Deadlines wait a little after an outage, while pages send their unanswered requests again."""
    ahead = Heartbeat.objects.filter(grace_until__gt=timezone.now())
    return ahead.values_list("grace_until", flat=True).first()


@transaction.atomic
def _make_up(certain: bool, is_a_beat: bool) -> None:
    heartbeat, now = Heartbeat.objects.select_for_update().first(), timezone.now()
    if not (heartbeat and heartbeat.at and (certain or clock.gap_between(heartbeat.at, now))):
        return
    gap = Gap(heartbeat.at, now - heartbeat.at)
    Heartbeat.objects.update(at=None)  # so that no clock stands still while it is moved
    for room_id in _open_rooms():
        with suppress(Refused), failures.contained(room_id):
            _shift(room_id, gap)
        if not clock.gap_between(now, later := timezone.now()):  # many rooms are no new outage
            now = later
    if gap.length < timedelta():
        clock_stepped_back.send(Heartbeat, by=-gap.length)
    grace = min(abs(gap.length), timedelta(seconds=settings.GRACE_AFTER_OUTAGE))
    Heartbeat.objects.update(at=now if is_a_beat else None, grace_until=now + grace)


def _open_rooms() -> Iterator[int]:
    """Those too that are opened meanwhile."""
    rooms, seen = Room.objects.filter(closed_at=None).values_list("pk", flat=True), set[int]()
    while new := set(rooms.all()) - seen:
        seen |= new
        yield from sorted(new)


def _shift(room_id: int, gap: Gap) -> None:
    with locked(room_id) as table:
        room, match, now = table.room, table.match, table.now
        for member in table.people:
            if member.away_since:
                member.away_since = gap.moved(member.away_since, now)
                member.save(update_fields=["away_since"])
        present = Member.objects.filter(room=room_id).exclude(present_until=None)
        present.update(present_until=now + presence.LEASE)
        room.active_at = min(gap.moved(room.active_at, now), now)
        room.starts_at = None  # a countdown begins afresh
        if not (match and table.is_running):
            return
        if match.started_at > now:
            match.started_at = gap.moved(match.started_at, now)
        if match.paused_at:
            paused_at = gap.moved(match.paused_at, now)
            match.clock_zero += (paused_at - match.paused_at).total_seconds()
            match.paused_at = paused_at
        else:
            match.clock_zero += gap.length.total_seconds()
            Timer.objects.filter(match=match).delete()  # set afresh, with new countdowns
