"""Every change to a run. Each is committed, journal and all, before anyone hears of it.

The rules are run first, and their result is saved only if the run has not moved on meanwhile.
"""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Count, Q, Sum
from django.utils import timezone
from msgspec import convert, json, to_builtins

from accounts.models import User
from lobby.kit import snapshots
from lobby.kit.rules import Refused
from lobby.models import games_switched_off
from tower import editions, replies, rules
from tower.models import Edition, Kind, Result, Run, Step
from tower.replies import Reply
from tower.rules import state as stored
from tower.rules.intents import Intent
from tower.rules.viewing.view_types import Outcome, View
from tower.signals import run_ended

SLUG = "tower"
SEED_BITS = 63
MOST_MOVES = 30_000  # of one run; a victory takes about 2,500
MOST_RUNS_AN_HOUR, MOST_MOVES_A_DAY = 120, 100_000  # of one player


@dataclass
class Climb:
    """A run's row, with its rules, state and view loaded on first use."""

    run: Run

    @cached_property
    def book(self) -> rules.Book:
        return editions.book_of(self.run.edition_id)

    @cached_property
    def state(self) -> stored.Run:
        return rules.load(bytes(self.run.snapshot), self.run.format)

    @cached_property
    def view(self) -> View:
        return rules.view(self.book, self.state)


def find(user_id: int, run_id: UUID) -> Climb:
    try:
        return Climb(Run.objects.get(pk=run_id, user=user_id))
    except Run.DoesNotExist:
        raise Refused("no_run") from None


def open_run_of(user_id: int | None) -> Run | None:
    unfinished = Run.objects.filter(user=user_id, ended_at=None, is_set_aside=False)
    return unfinished.first() if user_id else None


def set_aside_by(user_id: int | None) -> list[Run]:
    return list(Run.objects.filter(user=user_id, is_set_aside=True).order_by("started_at"))


def unlockers(user_id: int | None) -> list[UUID]:
    """The victories that opened nightmare levels 1, 2 and so on, for every class.

    A daily may be set far above the player's own level. Winning it still opens only the next. Any
    other victory shows that its level was open, even if a clock that was set back dated it earlier.
    """
    victories = Result.objects.filter(run__user=user_id, ending="victory")
    earned = victories.exclude(run__kind=Kind.SEEDED).order_by("run__ended_at")
    found: list[UUID] = []
    for run_id, level, kind in earned.values_list("run", "nightmare", "run__kind"):
        if level >= len(found):
            found += [run_id] * (1 if kind == Kind.DAILY else level + 1 - len(found))
    return found


def highest_nightmare(user_id: int | None) -> int:
    return len(unlockers(user_id))


def is_switched_off() -> bool:
    return SLUG in games_switched_off()


def begin(
    user: User,
    options: stored.Options,
    chosen_seed: int | None = None,
    on_begun: Callable[[Run], object] = lambda run: None,
) -> Run:
    if options.nightmare > highest_nightmare(user.pk):
        raise Refused("locked")
    seed = secrets.randbits(SEED_BITS) if chosen_seed is None else chosen_seed
    kind = Kind.PLAIN if chosen_seed is None else Kind.SEEDED
    return start(user, options, seed, editions.current_edition(), kind, on_begun)


def start(
    user: User,
    options: stored.Options,
    seed: int,
    edition: Edition,
    kind: str = Kind.PLAIN,
    on_begun: Callable[[Run], object] = lambda run: None,
) -> Run:
    """For a caller that has checked that the user may. `on_begun` runs in the same transaction.

    A double click gets the run of the first. Any other run under way is a refusal.
    """
    secret = secrets.randbits(SEED_BITS)
    first = rules.start(editions.book_of(edition.pk), options, seed, secret)
    with transaction.atomic():
        if under_way := lock_runs_of(user):
            its_options = convert(under_way.options, stored.Options)
            is_alike = its_options == options and under_way.kind == kind
            is_new = not (under_way.number or under_way.after_id)
            if is_alike and is_new and (kind == Kind.PLAIN or under_way.seed == seed):
                return under_way
            raise Refused("another_run")
        _check_pace(user)
        run = _create(first, user=user, edition=edition, seed=seed, secret=secret, kind=kind)
        on_begun(run)
        return run


def _check_pace(user: User) -> None:
    now = timezone.now()
    lately = Run.objects.filter(user=user, started_at__range=(now - timedelta(days=1), now))
    counts = lately.aggregate(
        runs=Count("pk", filter=Q(started_at__gt=now - timedelta(hours=1))),
        moves=Sum("number", default=0),
    )
    if counts["runs"] >= MOST_RUNS_AN_HOUR:
        raise Refused("too_many_runs")
    if counts["moves"] >= MOST_MOVES_A_DAY:
        raise Refused("too_many_moves_today")


def go_on(user: User, run_id: UUID) -> Run:
    """From a victory, which stays archived as it is, into the endless floors."""
    climb = find(user.pk, run_id)
    won, first = climb.run, rules.go_on(climb.book, climb.state)
    with transaction.atomic():
        under_way = lock_runs_of(user)
        if sequel := Run.objects.filter(after=won).first():
            return sequel
        if under_way:
            raise Refused("another_run")
        return _create(
            first,
            user=user,
            after=won,
            edition_id=won.edition_id,
            seed=won.seed,
            secret=won.secret,
            kind=won.kind,
        )


def note_failure(user_id: int, run_id: UUID) -> None:
    Run.objects.filter(pk=run_id, user=user_id, ended_at=None).update(has_failed=True)


def set_aside(user: User, run_id: UUID) -> None:
    """Keeps a run that an error has stopped, and leaves its player free to begin another."""
    failed = Run.objects.filter(pk=run_id, user=user, ended_at=None, has_failed=True)
    if not failed.update(is_set_aside=True):
        raise Refused("has_not_failed")


@transaction.atomic
def resume(user: User, run_id: UUID) -> Run:
    under_way, run = lock_runs_of(user), find(user.pk, run_id).run
    if run.is_set_aside and under_way:
        raise Refused("another_run")
    Run.objects.filter(pk=run_id, is_set_aside=True).update(is_set_aside=False)
    return run


@dataclass(frozen=True)
class Played:
    climb: Climb  # as it stands now, which for a repeat may be later than the reply
    reply: Reply
    is_repeat: bool
    is_other: bool = False  # the number was taken by another intent than this


def play(
    user_id: int,
    run_id: UUID,
    number: int,
    intent: Intent,
    is_still_meant: Callable[[View], bool] = lambda view: True,
) -> Played:
    """Applies the intent that comes next. A number that is taken gets its stored reply."""
    climb = find(user_id, run_id)
    run = climb.run
    if number <= run.number:
        step = run.steps.get(number=number)
        is_other = bytes(step.intent) != json.encode(intent)
        return Played(climb, replies.unpack(step.reply), is_repeat=True, is_other=is_other)
    if run.ended_at:
        raise Refused("run_over")
    if number != run.number + 1:
        raise Refused("out_of_step")
    if run.is_set_aside:
        raise Refused("set_aside")
    if number > MOST_MOVES and intent.do != "retire":
        raise Refused("too_many_moves")
    before = climb.view
    if not is_still_meant(before):
        raise Refused("interrupted")

    climb.state, events = rules.apply(climb.book, climb.state, intent)
    climb.view = rules.view(climb.book, climb.state)
    reply = replies.reply_to(before, events, climb.view)

    earlier = bytes(run.snapshot)
    run.number, run.snapshot, run.format = number, rules.dump(climb.state), rules.FORMAT
    outcome = rules.outcome(climb.book, climb.state)
    run.has_failed, run.ended_at = False, timezone.now() if outcome else None
    unmoved = Run.objects.filter(pk=run_id, user=user_id, number=number - 1, is_set_aside=False)
    changed = ("number", "snapshot", "format", "ended_at", "has_failed")
    with transaction.atomic():
        if unmoved.update(**{field: getattr(run, field) for field in changed}):
            result = _archive(run, outcome) if outcome else None
            _journal(run, earlier, json.encode(intent), reply)
            if result:
                run_ended.send(Run, climb=climb, result=result)
            return Played(climb, reply, is_repeat=False)
    return play(user_id, run_id, number, intent, is_still_meant)  # another tab came first


def lock_runs_of(user: User) -> Run | None:
    User.objects.select_for_update().values("pk").get(pk=user.pk)
    return open_run_of(user.pk)


def _create(first: rules.IntentResult, **fields: Any) -> Run:
    if is_switched_off():
        raise Refused("game_off")
    run = Run.objects.create(
        options=to_builtins(first.run.options),
        snapshot=rules.dump(first.run),
        format=rules.FORMAT,
        **fields,
    )
    _journal(run, b"", b"", Reply(tuple(first.events)))
    return run


def _journal(run: Run, earlier: bytes, intent: bytes, reply: Reply) -> None:
    Step.objects.create(
        run=run,
        number=run.number,
        intent=intent,
        reply=reply.packed(),
        change=snapshots.change(earlier, bytes(run.snapshot)),
        format=run.format,
        rules_version=str(rules.VERSION),
        at=timezone.now(),
    )


def _archive(run: Run, outcome: Outcome) -> Result:
    return Result.objects.create(
        run=run,
        ending=outcome.ending,
        archetype=outcome.options.archetype,
        nightmare=outcome.options.nightmare,
        is_endless=outcome.endless,
        floor=outcome.floor,
        kills=outcome.tally.kills,
        turns=outcome.tally.turns,
        score=outcome.score,
        cause=outcome.cause or "",
        outcome=to_builtins(outcome),
    )
