"""What happens when a match raises: the others go on, and after a few tries it is suspended."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from common.commits import after_commit
from common.errors import OUTAGES
from lobby.kit.rules import Refused
from lobby.matches import clock, schedule
from lobby.models import Match, Room, Timer
from lobby.rooms.locking import locked

logger = logging.getLogger(__name__)
FAILURES_TO_SUSPEND = 3
RETRY_AFTER = timedelta(seconds=1)


@contextmanager
def contained(room_id: int, timer: Timer | None = None) -> Iterator[None]:
    """Turns an exception into a refusal, and counts it against the room's match."""
    try:
        yield
    except (Refused, *OUTAGES):
        raise
    except Exception as error:
        count(room_id, error, timer)
        raise Refused("failed") from error


def count(room_id: int, error: Exception, timer: Timer | None = None) -> None:
    logger.error("Room %s failed", room_id, exc_info=error)
    running = Match.objects.filter(room=room_id, ended_at=None, suspended_at=None)
    running.update(failures=F("failures") + 1)
    if running.filter(failures__gte=FAILURES_TO_SUSPEND).exists():
        with locked(room_id) as table:
            if table.is_running:
                clock.suspend(table)
    elif timer and Timer.objects.filter(pk=timer.pk).exists():
        timer.due = timezone.now() + RETRY_AFTER
        after_commit(schedule.start_countdown, timer)


def resume_suspended() -> None:
    """At a start, which may have brought the cure. One that still fails is suspended again."""
    suspended = Room.objects.filter(closed_at=None, match__suspended_at__isnull=False)
    for room_id in list(suspended.values_list("pk", flat=True)):
        with suppress(Refused), contained(room_id), locked(room_id) as table:
            if table.is_running:
                clock.end_suspension(table)
