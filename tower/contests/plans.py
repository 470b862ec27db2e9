"""What hosts schedule. Only days that have yet to open can change."""

from collections.abc import Iterable
from datetime import date, timedelta

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.models import User
from records import ledger
from records.seasons import today
from tower import editions
from tower.contests import dailies
from tower.contests.models import Plan, Scouting

HORIZON = timedelta(days=366)


def check_is_ahead(day: date) -> None:
    if day <= today():
        raise ValidationError(_("That day has opened, so its challenge is fixed."))
    if day > today() + HORIZON:
        raise ValidationError(_("A challenge can be scheduled up to a year ahead."))


def save(plan: Plan, host: User) -> None:
    """A new plan or a changed one. A series keeps its first day, which may be long past."""
    editions.current_book()  # loaded before the lock
    with ledger.locked():
        dailies.open_days()  # with the terms that they had at midnight
        if not (plan.pk and plan.is_weekly):
            check_is_ahead(plan.first_day)
        others = Plan.objects.exclude(pk=plan.pk)
        single_days = others.filter(is_weekly=False, first_day=plan.first_day)
        if not plan.pk and single_days.exists():
            raise ValidationError(
                _("That day has a challenge already. Open it from the calendar to change it.")
            )
        if plan.is_weekly:
            _check_is_alone(plan, others.filter(is_weekly=True))
        plan.host = host
        plan.save()


def _check_is_alone(plan: Plan, series: Iterable[Plan]) -> None:
    for other in series:
        first = max(plan.first_day, other.first_day, today() + timedelta(days=1))
        last = min(plan.last_day or date.max, other.last_day or date.max)
        if other.first_day.weekday() == plan.first_day.weekday() and first <= last:
            raise ValidationError(
                _("That weekday has a weekly challenge already. End or cancel that one first.")
            )


def cancel_day(day: date) -> None:
    """The day goes back to the challenge that its date gives."""
    with ledger.locked():
        check_is_ahead(day)
        for plan in Plan.objects.filter(Q(is_weekly=True) | Q(first_day=day)):
            if not plan.is_weekly:
                plan.delete()
            elif plan.falls_on(day):
                plan.skipped.append(day.isoformat())
                plan.save(update_fields=["skipped"])


def cancel_series(plan: Plan) -> None:
    """Days that have opened keep their terms, and so do days that were changed one by one."""
    editions.current_book()  # loaded before the lock
    with ledger.locked():
        dailies.open_days()
        Plan.objects.filter(pk=plan.pk, is_weekly=True).delete()


def scout(host: User, day: date) -> int:
    """Gives a coming day's seed for a preview, and records that the host is unranked that day."""
    check_is_ahead(day)
    Scouting.objects.get_or_create(user=host, day=day)
    return dailies.seed_of(day)
