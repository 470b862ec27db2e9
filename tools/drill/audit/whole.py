import time

from lobby.models import Match
from tools.drill.audit import rewards, rooms, runs
from tools.drill.record import Record, Verdict
from tower.contests import models as contests
from tower.models import Run

PATIENCES_FOR_A_REPLAY = 3  # it runs at low priority, in a process that may have to start first


def wait_for_workers(patience: float) -> None:
    """Some rewards come later. Whatever has not come when this gives up is lost."""
    owed = [
        Match.objects.filter(ended_at__isnull=False, record=None),
        Run.objects.filter(ended_at__isnull=False, journal_entry=None),
        contests.Entry.objects.filter(verdict=contests.Verdict.PENDING),
    ]
    before, since = 0, time.monotonic()
    while left := sum(rows.count() for rows in owed):
        if left != before:
            before, since = left, time.monotonic()
        elif time.monotonic() - since > patience * PATIENCES_FOR_A_REPLAY:
            return
        time.sleep(0.3)


def audit(record: Record) -> Verdict:
    verdict = Verdict()
    for check in (rooms.check, runs.check, rewards.check):
        check(record, verdict)
    return verdict
