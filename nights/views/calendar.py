"""The hosts' calendar: a month of whatever each app has put on it."""

from calendar import Calendar
from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.views.helpers import host_required, showing_refusals
from lobby.calendar import SOURCES, Entry, Source
from nights.fields import DayField
from nights.forms import FURTHEST_AHEAD

YEARS = range(2000, 2200)


@dataclass(frozen=True)
class Day:
    date: date
    entries: list[tuple[Source, Entry]]
    links: list[tuple[Source, str]]  # that schedule something on it

    @property
    def planned(self) -> list[Source]:
        """The kinds of thing that somebody has scheduled for it."""
        kinds = [source for source, entry in self.entries if not entry.is_routine]
        return [source for source in SOURCES.values() if source in kinds]


def asked_day(request: HttpRequest) -> date | None:
    with showing_refusals(request):
        day: date | None = DayField(required=False).clean(request.GET.get("day"))
        if day and day.year not in YEARS:
            raise ValidationError(_("The calendar does not reach that year."))
        return day
    return None


@never_cache
@host_required
def month(request: HttpRequest) -> HttpResponse:
    today = timezone.localdate()
    chosen = asked_day(request) or today
    first = chosen.replace(day=1)
    context = {
        "days": _days(list(Calendar().itermonthdates(first.year, first.month)), today),
        "today": today,
        "chosen": chosen,
        "earlier": _way_into(first - timedelta(days=1), today),
        "later": _way_into(first + timedelta(days=31), today),
        "sources": SOURCES.values(),
        "now": timezone.now(),
    }
    return render(request, "nights/calendar.html", context)


def _way_into(month: date, today: date) -> date:
    return today if month.replace(day=1) == today.replace(day=1) else month.replace(day=1)


def _days(dates: list[date], today: date) -> list[Day]:
    entries = defaultdict(list)
    for source in SOURCES.values():
        for entry in source.entries(dates[0], dates[-1]):
            entries[entry.day].append((source, entry))
    days = []
    for day in dates:
        sources = SOURCES.values() if today <= day <= today + FURTHEST_AHEAD else ()
        links = [(source, url) for source in sources if (url := source.add_url(day))]
        entries[day].sort(key=lambda pair: pair[1].at.timestamp() if pair[1].at else 0)
        days.append(Day(day, entries[day], links))
    return days
