"""The hall's seasons: calendar quarters, unless a host sets dates."""

from calendar import monthrange
from collections.abc import Callable, Iterable, Iterator
from datetime import date, datetime, timedelta

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext as _

from records import ledger
from records.models import Season

DAY = timedelta(days=1)
LONGEST = timedelta(days=366)
GRACE = timedelta(minutes=1)  # for a match that ended at midnight to commit

# Carries `season`. It is sent once, inside the transaction that closes the season, oldest season
# first. A receiver freezes its boards and grants its titles.
season_closed = Signal()
HOLDS: list[Callable[[Season], bool]] = []


def hold_open_while(is_unsettled: Callable[[Season], bool]) -> None:
    """A season that is over closes only once this is false, so that late results still count."""
    HOLDS.append(is_unsettled)


def day_of(moment: datetime) -> date:
    return timezone.localdate(moment, timezone.get_default_timezone())


def today() -> date:
    return day_of(timezone.now())


def current() -> Season:
    return season_of(today())


def begun() -> QuerySet[Season]:
    """Newest first."""
    return Season.objects.filter(first_day__lte=today())


def season_of(day: date) -> Season:
    """The day's season. Up to today it is saved and final; a later day's may be unsaved."""
    if season := _covering(day):
        return season
    if day > today():
        return _rest_of_quarter(day, Season.objects.all())
    with ledger.locked():
        season = _covering(day) or _rest_of_quarter(day, Season.objects.all())
        season.save()
        return season


def _covering(day: date) -> Season | None:
    return Season.objects.filter(first_day__lte=day, last_day__gte=day).first()


def between(first: date, last: date) -> Iterator[Season]:
    """The seasons that have a day in this span, saved or not, from one query."""
    saved, day = list(Season.objects.all()), first
    while day <= last:
        covering = (season for season in saved if season.first_day <= day <= season.last_day)
        yield (season := next(covering, None) or _rest_of_quarter(day, saved))
        if season.last_day >= last:
            return
        day = season.last_day + DAY


def _rest_of_quarter(day: date, others: Iterable[Season]) -> Season:
    """The days around this one, in its quarter, that no other season has."""
    first = date(day.year, day.month - (day.month - 1) % 3, 1)
    last = uncut = date(day.year, first.month + 2, monthrange(day.year, first.month + 2)[1])
    for other in others:
        if other.last_day < day:
            first = max(first, other.last_day + DAY)
        else:
            last = min(last, other.first_day - DAY)
    return Season(first_day=first, last_day=last, uncut_last_day=uncut if last < uncut else None)


def plan(season: Season) -> None:
    """Saves a host's name and dates. A season that is planned cuts the running one short."""
    with ledger.locked():
        running = current()
        stored = Season.objects.filter(pk=season.pk).first()
        if stored and stored.last_day < today():
            raise ValidationError(_("That season is over."))
        if stored == running:
            season.first_day = running.first_day
            keeps_its_end = season.last_day == running.last_day
            season.uncut_last_day = running.uncut_last_day if keeps_its_end else None
        elif season.first_day <= today():
            raise ValidationError(
                {"first_day": _("A new season can begin tomorrow at the earliest.")}
            )
        if season.last_day < max(season.first_day, today()):
            message = _("The last day cannot be in the past, or before the first.")
            raise ValidationError({"last_day": message})
        if season.first_day > today() + 2 * LONGEST:
            raise ValidationError({"first_day": _("Seasons can be planned two years ahead.")})
        if season.last_day - season.first_day >= LONGEST:
            raise ValidationError({"last_day": _("A season lasts a year at most.")})
        overlapping = Season.objects.filter(
            first_day__lte=season.last_day, last_day__gte=season.first_day
        )
        if other := overlapping.exclude(pk=season.pk).exclude(pk=running.pk).first():
            raise ValidationError(_("These dates overlap the season “%(name)s”.") % {"name": other})
        season.save()
        _fit(season if stored == running else running)


def cancel(season_id: int) -> None:
    """Only a season that has not begun."""
    with ledger.locked():
        running = current()
        Season.objects.filter(pk=season_id, first_day__gt=today()).delete()
        _fit(running)


def _fit(running: Season) -> None:
    """Ends it on its own last day, or on the eve of the next season if that comes first."""
    uncut = running.uncut_last_day or running.last_day
    later = Season.objects.filter(first_day__gt=running.first_day)
    running.last_day = min([uncut, *(season.first_day - DAY for season in later)])
    running.uncut_last_day = uncut if running.last_day < uncut else None
    running.save()


def turn() -> None:
    """Opens today's season and closes all that are over, however long the hall was down."""
    current()
    over = Season.objects.filter(closed_at=None, last_day__lt=day_of(timezone.now() - GRACE))
    for season in over.order_by("first_day"):
        with ledger.locked() as row:
            if row.has_backlog or any(is_unsettled(season) for is_unsettled in HOLDS):
                return
            season.closed_at = timezone.now()
            if over.filter(pk=season.pk).update(closed_at=season.closed_at):
                season_closed.send(Season, season=season)
