"""Each day's challenge: where it comes from, its opening, and the attempts at it."""

from collections.abc import Iterator
from datetime import date

from django.db.models import Q
from django.utils.crypto import salted_hmac

from accounts.models import User
from lobby.kit.chance import stream
from lobby.kit.rules import Refused
from records import ledger, seasons
from tower import editions, services
from tower.contests.days import DAY
from tower.contests.models import Attempt, Daily, Plan, Scouting
from tower.models import Kind, Run
from tower.rules import Book, Options

MOST_MISSED = 366  # days that are filled in after an outage


def seed_of(day: date) -> int:
    """From the date and the site's secret key."""
    digest = salted_hmac("tower.daily", day.isoformat(), algorithm="sha256").digest()
    return int.from_bytes(digest) % (1 << services.SEED_BITS)


def plans_between(first: date, last: date) -> Iterator[tuple[date, Plan | None]]:
    """Each day, with the plan that governs it."""
    weekly = Q(is_weekly=True) & ~Q(last_day__lt=first)
    found = Plan.objects.filter(weekly | Q(first_day__gte=first), first_day__lte=last)
    plans = list(found.order_by("is_weekly"))
    for offset in range((last - first).days + 1):
        day = first + offset * DAY
        yield day, next((plan for plan in plans if plan.falls_on(day)), None)


def plan_of(day: date) -> Plan | None:
    return next(plans_between(day, day))[1]


def draft(day: date, plan: Plan | None, book: Book) -> Daily:
    """The day as it would open under these packs, which may have changed since it was planned."""
    if plan is None:
        return Daily(day=day, mutators=[_usual_mutator(day, book)])
    return Daily(
        day=day,
        title=plan.title,
        archetype=plan.archetype if plan.archetype in book.rules.archetypes else "",
        nightmare=min(plan.nightmare, len(book.nightmares)),
        mutators=[id for id in plan.mutators if id in book.mutators],
    )


def _usual_mutator(day: date, book: Book) -> str:
    """A day's mutator. Odd days avoid those of both neighbours, so none comes twice in a row."""
    neighbours = (day - DAY, day + DAY) if day.toordinal() % 2 else ()
    left = set(book.mutators) - {_usual_mutator(other, book) for other in neighbours}
    return stream(seed_of(day), "mutator").choice(sorted(left))


def open_days() -> Daily:
    """Gives today's, which it opens if need be, along with the days of any outage before it."""
    today = seasons.today()
    if daily := Daily.objects.filter(day=today, was_missed=False, settled_at=None).first():
        return daily
    edition = editions.current_edition()
    book = editions.book_of(edition.pk)
    with ledger.locked():
        # A clock that ran ahead and was set right has written off days that are yet to be played.
        ahead = Daily.objects.filter(day__gte=today)
        ahead.filter(was_missed=True).exclude(day__in=Attempt.objects.values("daily")).delete()
        ahead.update(was_missed=False, settled_at=None)
        latest = Daily.objects.filter(day__lte=today).order_by("day").last()
        first = max(latest.day + DAY, today - MOST_MISSED * DAY) if latest else today
        for day, plan in plans_between(first, today):
            daily = draft(day, plan, book)
            daily.seed, daily.edition, daily.season = seed_of(day), edition, seasons.season_of(day)
            daily.was_missed = day < today
            daily.save(force_insert=True)
        return Daily.objects.get(day=today)


def options_of(daily: Daily, archetype: str) -> Options:
    """With no talent and no heirloom."""
    return Options(daily.archetype or archetype, daily.nightmare, tuple(daily.mutators))


def begin(user: User, day: date, archetype: str) -> Run:
    """`day` is the one that the player was shown. A double click makes no second run."""
    if user.is_guest:
        raise Refused("needs_account")
    daily = open_days()
    if day != daily.day:
        raise Refused("day_closed")

    def note_attempt(run: Run) -> None:
        is_first = not Attempt.objects.filter(user=user, daily=daily, is_first=True).exists()
        Attempt.objects.create(
            run=run,
            daily=daily,
            user=user,
            is_first=is_first,
            is_ranked=is_first and not has_scouted(user.pk, day),
            streak=streak_before(user.pk, day) + 1,
        )

    options = options_of(daily, archetype)
    return services.start(user, options, daily.seed, daily.edition, Kind.DAILY, note_attempt)


def has_scouted(user_id: int | None, day: date) -> bool:
    return Scouting.objects.filter(user=user_id, day=day).exists()


def streak_before(user_id: int, day: date) -> int:
    """Days in a row that were played, up to the day before. An outage breaks no streak."""
    held = Daily.objects.filter(day__lt=day, was_missed=False).order_by("-day")
    last = Attempt.objects.filter(user=user_id, is_first=True, daily=held.values("day")[:1])
    return last.values_list("streak", flat=True).first() or 0
