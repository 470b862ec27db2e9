"""When a daily closes, and when its runs become public. Days are in the site's time zone."""

from datetime import UTC, date, datetime, timedelta

from django.utils import timezone

from records.models import midnight
from records.seasons import day_of
from rpgrules.engine.words import tidy

DAY = timedelta(days=1)
GRACE = timedelta(hours=2)  # after the close, for a run that is under way


def closes_at(day: date) -> datetime:
    """In UTC, where adding hours adds real time even as the clocks change."""
    return midnight(day + DAY).astimezone(UTC)


def deadline(day: date) -> datetime:
    return closes_at(day) + GRACE


def first_secret_day() -> date:
    """The earliest day whose deadline has not passed, so that its runs are still hidden."""
    return day_of(timezone.now() - GRACE)


def day_in(typed: str | None) -> date | None:
    """The day that an address or a form names, if it can be read."""
    try:
        return date.fromisoformat(tidy(typed or ""))
    except ValueError:
        return None
