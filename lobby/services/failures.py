"""What happens when a match raises: the others go on, and it gets a few more chances."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import InterfaceError, OperationalError
from django.db.models import F
from django.utils import timezone

from accounts.commits import after_commit
from lobby.kit.rules import Refused
from lobby.models import Match, Timer
from lobby.services import matches, schedule
from lobby.services.locking import locked

logger = logging.getLogger(__name__)
FAILURES_TO_END = 3
RETRY_AFTER = timedelta(seconds=1)
OUTAGES = (OperationalError, InterfaceError)  # the database's fault, not the match's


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
    running = Match.objects.filter(room=room_id, ended_at=None)
    running.update(failures=F("failures") + 1)
    if running.filter(failures__gte=FAILURES_TO_END).exists():
        with locked(room_id) as table:
            if table.is_running:
                matches.abort(table, notice="failed")
    elif timer and Timer.objects.filter(pk=timer.pk).exists():
        timer.due = timezone.now() + RETRY_AFTER
        after_commit(schedule.start_countdown, timer)
