"""Pays for a finished run and writes it into the journal, exactly once."""

import logging
from datetime import datetime
from typing import Any, cast

from django.db import transaction
from django.db.models import F
from msgspec.structs import replace

from common.errors import OUTAGES
from tower import editions, services
from tower.models import Kind, Result, Run
from tower.progress import achievements, climbers, crystals, heirlooms
from tower.progress.models import Entry, Meeting, Reason
from tower.rules.results import earnings
from tower.services import Climb

logger = logging.getLogger(__name__)


def on_run_ended(climb: Climb, **_signal: Any) -> None:
    """A fault here must not keep a run from ending. `catch_up` tries again."""
    try:
        editions.book_of(climb.run.edition_id)  # before the lock
        settle(climb)
    except OUTAGES:  # the ending went down with the connection, so it must not be acknowledged
        raise
    except Exception:
        logger.exception("Could not settle run %s.", climb.run.pk)


def catch_up() -> None:
    """Settles the runs that ended before there was a journal, or whose settling failed."""
    unsettled = Run.objects.filter(result__isnull=False, journal_entry=None).order_by("ended_at")
    for run_id in list(unsettled.values_list("pk", flat=True)):
        if run := Run.objects.filter(pk=run_id).first():
            on_run_ended(Climb(run))


@transaction.atomic
def settle(climb: Climb) -> None:
    run = climb.run
    climber = climbers.locked(run.user)
    if Entry.objects.filter(run=run).exists():
        return
    earns = run.kind != Kind.SEEDED
    entry = _write_entry(climb, _pay_for(climb) if earns else 0)
    if entry.crystals:
        crystals.enter(climber, entry.crystals, Reason.RUN, entry.ended_at, run=run)
    if earns:
        achievements.award(entry, earnings.feats(climb.book, climb.state))
    heirlooms.settle(climber, climb)
    _unlock_lore(climb, entry)


def _pay_for(climb: Climb) -> int:
    state, victory = climb.state, climb.run.after
    if victory:  # an endless run of rules version 1 does not know what its victory was paid for
        state = replace(state, at_victory=Climb(victory).state.tally)
    return earnings.crystals(climb.book, state)


def _write_entry(climb: Climb, pay: int) -> Entry:
    run, result = climb.run, Result.objects.get(run=climb.run)
    unlockers = services.unlockers(run.user_id) if result.ending == "victory" else []
    levels = dict(zip(unlockers, range(1, len(climb.book.nightmare_ids) + 1), strict=False))
    copied = ("is_endless", "archetype", "ending", "cause", "nightmare", "floor", "turns", "score")
    return Entry.objects.create(
        run=run,
        user_id=run.user_id,
        ended_at=cast(datetime, run.ended_at),
        kind=run.kind,
        crystals=pay,
        unlocked=levels.get(run.pk),
        **{field: getattr(result, field) for field in copied},
    )


def _unlock_lore(climb: Climb, entry: Entry) -> None:
    met = {id for ids in earnings.met(climb.book, climb.state).values() for id in ids}
    if entry.cause in climb.book.species:
        met.add(entry.cause)
    known = Meeting.objects.filter(user=entry.user_id, subject__in=met)
    new = met - set(known.values_list("subject", flat=True))
    if not entry.is_endless:  # it remembers all that its victory met, which is counted already
        known.update(runs=F("runs") + 1)
    Meeting.objects.bulk_create(
        Meeting(user_id=entry.user_id, subject=id, run=entry.run, at=entry.ended_at)
        for id in sorted(new)
    )
