"""Enters a finished run for the boards, verifies it, and strikes or restores it."""

import logging
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone
from msgspec import convert

from common import queues
from common.commits import after_commit
from common.errors import OUTAGES
from pictures import drawing_process
from records import ledger
from tower import editions
from tower.contests import days, standings, verification
from tower.contests.dailies import options_of
from tower.contests.models import Attempt, Entry, Verdict
from tower.contests.verification import Claim, Move, RecordedRun
from tower.models import Kind, Result, Run
from tower.rules import Options

logger = logging.getLogger(__name__)

REQUEUE_AFTER = timedelta(minutes=2)  # a queue in memory does not outlive a restart
REQUEUED_AT_ONCE = 10  # so that a backlog leaves room for pictures
MOST_TRIES = 5  # then its day is settled without it, and it is tried once a day
GIVEN_UP = Q(verdict=Verdict.FAILED, tries__gte=MOST_TRIES)


def try_to_enter(result: Result, **_signal: object) -> None:
    """A fault here must not keep a run from ending. `enter_missed` tries again."""
    try:
        with transaction.atomic():
            enter(result)
    except OUTAGES:
        raise
    except Exception:
        logger.exception("Could not enter run %s for the boards.", result.pk)


def enter_missed() -> None:
    ranked = Attempt.objects.filter(is_ranked=True).values("run")
    eligible = Q(run__kind=Kind.PLAIN) | Q(run__in=ranked)
    for result in Result.objects.filter(eligible, run__entry=None).order_by("run__ended_at"):
        try_to_enter(result)


def enter(result: Result) -> None:
    """Ordinary runs, their endless floors, and a daily's ranked attempt if it ended in time."""
    run = result.run
    assert run.ended_at
    attempt = Attempt.objects.filter(run=run, is_ranked=True).first()
    is_in_time = attempt and run.ended_at < days.deadline(attempt.daily_id)
    if run.kind != Kind.PLAIN and not is_in_time:
        return
    victory = Entry.objects.filter(run=run.after_id).first() if run.after_id else None
    fields = {
        "user_id": run.user_id,
        "edition_id": run.edition_id,
        "daily_id": attempt and attempt.daily_id,
        "is_endless": result.is_endless,
        "score": result.score,
        "turns": result.turns,
        "ended_at": run.ended_at,
        "archetype": result.archetype,
        "nightmare": result.nightmare,
        "floor": result.floor,
        "is_victory": result.ending == "victory",
        "ordered_at": timezone.now(),
        "struck_at": victory and victory.struck_at,
    }
    if Entry.objects.get_or_create(run=run, defaults=fields)[1]:
        _enqueue(run.pk)


def requeue_pending() -> None:
    """Queues again the replays that should be done by now. Dailies go first: they hold up a day."""
    _requeue(Q(verdict=Verdict.PENDING), REQUEUE_AFTER)


def requeue_given_up() -> None:
    _requeue(GIVEN_UP, days.DAY)


def _requeue(wanted: Q, after: timedelta) -> None:
    now = timezone.now()  # a later `ordered_at` means that the clock was set back
    lost = Entry.objects.filter(wanted).exclude(ordered_at__range=(now - after, now))
    first = lost.order_by(F("daily").asc(nulls_last=True), "-ended_at")[:REQUEUED_AT_ONCE]
    for run_id in list(first.values_list("pk", flat=True)):
        Entry.objects.filter(pk=run_id).update(ordered_at=now)
        _enqueue(run_id)


def _enqueue(run_id: UUID) -> None:
    after_commit(queues.send, "tower.contests.tasks.verify", str(run_id))


def verify(run_id: UUID) -> None:
    """Replays a run, and ranks it if it comes to the same result."""
    unjudged = Entry.objects.filter(Q(verdict=Verdict.PENDING) | GIVEN_UP, pk=run_id)
    if (entry := unjudged.select_related("run__after", "daily").first()) is None:
        return
    if entry.run.after_id:
        verify(entry.run.after_id)
    try:
        verdict = _judge(entry)
    except OUTAGES:  # does not count as a failed try
        raise
    except Exception:
        logger.exception("Run %s could not be replayed.", run_id)
        verdict = Verdict.PENDING
    if verdict == Verdict.PENDING:
        unjudged.update(tries=F("tries") + 1)
        # Or its day, and its season, would wait for ever.
        unjudged.filter(tries__gte=MOST_TRIES).update(verdict=Verdict.FAILED)
        return
    with ledger.locked():
        if unjudged.update(verdict=verdict, tries=0) and verdict == Verdict.VERIFIED:
            standings.refresh(entry)


def _judge(entry: Entry) -> Verdict:
    run = entry.run
    if entry.daily and not _keeps_the_terms(run, entry):
        return Verdict.FAILED
    if run.after_id:
        if Entry.objects.filter(GIVEN_UP, run=run.after_id).exists():
            return Verdict.PENDING
        victory = Entry.objects.filter(run=run.after_id).values_list("verdict", flat=True).first()
        if victory not in (Verdict.VERIFIED, Verdict.OUTDATED):  # its score is part of this one
            return Verdict(victory or Verdict.FAILED)
    case = _recorded_run(entry)
    holds = drawing_process.run(verification.matches_claim, case)
    if holds is None:
        return Verdict.PENDING
    if holds:
        return Verdict.VERIFIED
    return Verdict.FAILED if verification.is_current(case.journal[-1]) else Verdict.OUTDATED


def _keeps_the_terms(run: Run, entry: Entry) -> bool:
    assert entry.daily
    expected = (entry.daily.seed, entry.daily.edition_id, options_of(entry.daily, entry.archetype))
    return (run.seed, run.edition_id, convert(run.options, Options)) == expected


def _recorded_run(entry: Entry) -> RecordedRun:
    run = entry.run
    steps = run.steps.order_by("number").defer("reply")
    return RecordedRun(
        packs=editions.book_of(run.edition_id).rules.sources,
        options=run.options,
        seed=run.seed,
        secret=run.secret,
        victory=(bytes(run.after.snapshot), run.after.format) if run.after else None,
        journal=[Move(bytes(s.intent), bytes(s.change), s.format, s.rules_version) for s in steps],
        claim=Claim(*(getattr(entry, field) for field in Claim._fields)),
    )


def strike(run_id: UUID) -> None:
    """Takes a run off the boards, with the endless run that went on from it.

    The player's next best takes its row, and a day's places close up. A frozen season stays.
    """
    _set_struck(run_id, is_struck=True)


def restore(run_id: UUID) -> None:
    """Undoes `strike`. A run that did not replay stays unranked."""
    _set_struck(run_id, is_struck=False)


def _set_struck(run_id: UUID, is_struck: bool) -> None:
    with ledger.locked():
        sequels = Run.objects.filter(after=run_id).values_list("pk", flat=True)
        for entry in Entry.objects.filter(pk__in=[run_id, *sequels], struck_at__isnull=is_struck):
            entry.struck_at = timezone.now() if is_struck else None
            entry.save(update_fields=["struck_at"])
            standings.refresh(entry)
