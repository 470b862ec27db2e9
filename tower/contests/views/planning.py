"""A host's page for one day's challenge, and the days on the hosts' calendar."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.models import User
from accounts.views.helpers import host_required
from lobby import calendar
from records.seasons import today
from tower import editions
from tower.contests import dailies, maps, plans
from tower.contests.days import DAY, day_in
from tower.contests.display import Challenge
from tower.contests.forms import PlanForm
from tower.contests.models import Daily
from tower.display.names import Names


@never_cache
@host_required
def plan(request: HttpRequest, day: date | None = None) -> HttpResponse:
    """With a day in its path, the page changes the plan that governs that day."""
    assert isinstance(request.user, User)
    stored = dailies.plan_of(day) if day else None
    if day and day <= today():
        messages.error(request, _("That day has opened, so its challenge is fixed."))
        return _to_the_calendar(day)
    day = day or max(day_in(request.GET.get("day")) or date.min, today() + DAY)
    names = Names(editions.current_book())
    form = PlanForm(request.POST or None, names, day, stored)
    context: dict[str, Any] = {
        "form": form,
        "names": names,
        "mutators": list(names.book.mutators),
        "is_planned": stored is not None,
        "is_series": stored is not None and stored.is_weekly,
        "path_day": day,
    }
    shown = dailies.draft(day, stored, names.book) if stored else Daily(day=day)
    if form.is_valid():
        day, wanted = form.cleaned_data["day"], form.plan()
        shown = dailies.draft(day, wanted, names.book)
        try:
            if request.POST.get("do") == "save":
                plans.save(wanted, request.user)
                messages.success(request, _("The challenge is scheduled."))
                return _to_the_calendar(day)
            if request.POST.get("do") == "scout":
                options = dailies.options_of(shown, next(iter(names.book.rules.archetypes)))
                context["maps"] = maps.maps_of(names, options, plans.scout(request.user, day))
        except ValidationError as error:
            form.add_error(None, error)
    context["challenge"] = Challenge.of(shown, names)
    context["has_scouted"] = dailies.has_scouted(request.user.pk, day)
    return render(request, "tower/contests/plan.html", context)


@require_POST
@host_required
def cancel(request: HttpRequest, day: date) -> HttpResponse:
    try:
        plans.check_is_ahead(day)
        if "series" in request.POST and (series := dailies.plan_of(day)) and series.is_weekly:
            plans.cancel_series(series)
            messages.success(request, _("The weekly challenge is cancelled."))
        else:
            plans.cancel_day(day)
            messages.success(request, _("That day goes back to the challenge that its date gives."))
    except ValidationError as error:
        messages.error(request, error.messages[0])
    return _to_the_calendar(day)


def _to_the_calendar(day: date) -> HttpResponse:
    return redirect(f"{reverse('nights:calendar')}?day={day}")


def add_url(day: date) -> str | None:
    is_ahead = today() < day <= today() + plans.HORIZON
    return reverse("contests:plan", args=[day]) if is_ahead else None


def on_the_calendar(first: date, last: date) -> Iterator[calendar.Entry]:
    """Days that have opened as they were, and coming days as they would be."""
    now, names = dailies.open_days().day, Names(editions.current_book())
    opened = {daily.day: daily for daily in Daily.objects.filter(day__range=(first, last))}
    for day, governing in dailies.plans_between(first, last):
        if day > now:
            challenge = Challenge.of(dailies.draft(day, governing, names.book), names)
            url, is_routine = add_url(day) or "", governing is None
        elif daily := opened.get(day):
            challenge, url = Challenge.of(daily), daily.get_absolute_url()
            is_routine = not daily.title and governing is None
        else:
            continue
        weekly = [_("Every week")] if day > now and governing and governing.is_weekly else []
        yield calendar.Entry(
            day=day,
            title=challenge.title,
            url=url,
            detail=" · ".join([*weekly, *challenge.terms]),
            is_routine=is_routine,
        )
