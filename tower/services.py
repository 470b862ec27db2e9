"""Every change to a run. Each is committed, journal and all, before anyone hears of it."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import UUIDField
from django.utils import timezone
from msgspec import json, to_builtins

from accounts.models import User
from lobby import prepared
from lobby.kit import snapshots
from lobby.kit.rules import Refused
from lobby.models import games_switched_off
from lobby.prepared import Columns, Query, Row, Slot
from tower import books, replies, rules
from tower.models import Edition, Kind, Result, Run, Step
from tower.replies import Reply
from tower.rules import state as stored
from tower.rules.intents import Intent
from tower.rules.shown import Outcome, View
from tower.signals import run_ended

SLUG = "tower"
SEED_BITS = 63


@dataclass
class Climb:
    """A run, opened under its own rules."""

    run: Run

    @cached_property
    def book(self) -> rules.Book:
        return books.book_of(self.run.edition_id)

    @cached_property
    def state(self) -> stored.Run:
        return rules.load(bytes(self.run.snapshot), self.run.format)

    @cached_property
    def view(self) -> View:
        return rules.view(self.book, self.state)


_RUN = Columns(Run)
_own = Run.objects.filter(pk=Slot("run", UUIDField), user=Slot("user")).values_list(*_RUN.paths)
_read, _lock = Query(_own), Query(_own.select_for_update())


def find(user_id: int, run_id: UUID) -> Climb:
    return _opened(_read(run=run_id, user=user_id))


def _opened(rows: list[Row]) -> Climb:
    if not rows:
        raise Refused("no_run")
    return Climb(_RUN.instance(rows[0]))


def open_run_of(user_id: int | None) -> Run | None:
    return Run.objects.filter(user=user_id, ended_at=None).first() if user_id else None


def unlockers(user_id: int | None) -> list[UUID]:
    """The victories that opened nightmare levels 1, 2 and so on, for every class.

    A daily may be set far above the player's own level. Winning it still opens only the next.
    """
    victories = Result.objects.filter(run__user=user_id, ending="victory")
    earned = victories.exclude(run__kind=Kind.SEEDED).order_by("run__ended_at")
    found: list[UUID] = []
    for run_id, level in earned.values_list("run", "nightmare"):
        if level >= len(found):
            found.append(run_id)
    return found


def highest_nightmare(user_id: int | None) -> int:
    return len(unlockers(user_id))


def is_switched_off() -> bool:
    return SLUG in games_switched_off()


@transaction.atomic
def begin(user: User, options: stored.Options, chosen_seed: int | None = None) -> Run:
    """Gives the run that is under way, if there is one: a double click makes no second."""
    if under_way := lock_runs_of(user):
        return under_way
    if options.nightmare > highest_nightmare(user.pk):
        raise Refused("locked")
    if chosen_seed is not None:
        return start(user, options, chosen_seed, books.current_edition(), Kind.SEEDED)
    return start(user, options, secrets.randbits(SEED_BITS), books.current_edition())


def start(
    user: User, options: stored.Options, seed: int, edition: Edition, kind: str = Kind.PLAIN
) -> Run:
    """For a caller that holds `lock_runs_of`, and has checked that the user may."""
    secret = secrets.randbits(SEED_BITS)
    first = rules.start(books.book_of(edition.pk), options, seed, secret)
    return _create(first, user=user, edition=edition, seed=seed, secret=secret, kind=kind)


@transaction.atomic
def go_on(user: User, run_id: UUID) -> Run:
    """From a victory, which stays archived as it is, into the endless floors."""
    under_way = lock_runs_of(user)
    climb = find(user.pk, run_id)
    won = climb.run
    if sequel := Run.objects.filter(after=won).first():
        return sequel
    if under_way:
        raise Refused("another_run")
    first = rules.go_on(climb.book, climb.state)
    return _create(
        first,
        user=user,
        after=won,
        edition_id=won.edition_id,
        seed=won.seed,
        secret=won.secret,
        kind=won.kind,
    )


@dataclass(frozen=True)
class Played:
    climb: Climb  # as it stands now, which for a repeat may be later than the reply
    reply: Reply
    is_repeat: bool


@transaction.atomic
def play(
    user_id: int,
    run_id: UUID,
    number: int,
    intent: Intent,
    is_still_meant: Callable[[View], bool] = lambda view: True,
) -> Played:
    """Applies the intent that comes next. A number that is taken gets its stored reply."""
    climb = _opened(_lock(run=run_id, user=user_id))
    run = climb.run
    if number <= run.number:
        return Played(climb, replies.unpack(run.steps.get(number=number).reply), is_repeat=True)
    if run.ended_at:
        raise Refused("run_over")
    if number != run.number + 1:
        raise Refused("out_of_step")
    before = climb.view
    if not is_still_meant(before):
        raise Refused("interrupted")

    climb.state, events = rules.apply(climb.book, climb.state, intent)
    climb.view = rules.view(climb.book, climb.state)
    reply = replies.reply_to(before, events, climb.view)

    earlier = bytes(run.snapshot)
    run.number, run.snapshot, run.format = number, rules.dump(climb.state), rules.FORMAT
    outcome = rules.outcome(climb.book, climb.state)
    result = _archive(run, outcome) if outcome else None
    prepared.update_each([run], "number", "snapshot", "format", "ended_at")
    _journal(run, earlier, json.encode(intent), reply)
    if result:
        run_ended.send(Run, climb=climb, result=result)
    return Played(climb, reply, is_repeat=False)


def lock_runs_of(user: User) -> Run | None:
    User.objects.select_for_update().values("pk").get(pk=user.pk)
    return open_run_of(user.pk)


def _create(first: rules.Step, **fields: Any) -> Run:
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
    step = Step(
        run=run,
        number=run.number,
        intent=intent,
        reply=reply.packed(),
        change=snapshots.change(earlier, bytes(run.snapshot)),
        format=run.format,
        rules_version=str(rules.VERSION),
        at=timezone.now(),
    )
    prepared.insert(step)


def _archive(run: Run, outcome: Outcome) -> Result:
    run.ended_at = timezone.now()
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
