"""The hosts' pages for naming seasons and setting their dates."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.hosts import host_required
from records import seasons
from records.forms import SeasonForm
from records.models import Season


@host_required
def season_list(request: HttpRequest) -> HttpResponse:
    current = seasons.current()
    latest = Season.objects.latest("first_day")
    listed = list(seasons.between(current.first_day, latest.last_day + seasons.DAY))
    dates = {"first_day": listed[-1].first_day, "last_day": listed[-1].last_day}
    form = SeasonForm(request.POST or None, initial=dates)
    return _form_page(request, "records/seasons.html", form, {"listed": listed})


@host_required
def change_season(request: HttpRequest, season_id: int) -> HttpResponse:
    season = get_object_or_404(Season, pk=season_id, last_day__gte=seasons.today())
    has_begun = season.first_day <= seasons.today()
    shown = {"label": str(season), "season": season, "has_begun": has_begun}
    form = SeasonForm(request.POST or None, instance=season)
    form.fields["first_day"].disabled = has_begun
    return _form_page(request, "records/season.html", form, shown)


@require_POST
@host_required
def cancel_season(request: HttpRequest, season_id: int) -> HttpResponse:
    seasons.cancel(season_id)
    return redirect("records:seasons")


def _form_page(
    request: HttpRequest, template: str, form: SeasonForm, shown: dict[str, Any]
) -> HttpResponse:
    if form.is_valid():
        try:
            seasons.plan(form.instance)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            messages.success(request, _("The season has been saved."))
            return redirect("records:seasons")
    return render(request, template, {"form": form, **shown})
