"""The hosts' pages for naming seasons and setting their dates."""

from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.views.helpers import form_page, host_required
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
    return form_page(
        request, "records/seasons.html", form, partial(_save, request, form), listed=listed
    )


@host_required
def change_season(request: HttpRequest, season_id: int) -> HttpResponse:
    season = get_object_or_404(Season, pk=season_id, last_day__gte=seasons.today())
    has_begun = season.first_day <= seasons.today()
    shown = {"label": str(season), "season": season, "has_begun": has_begun}
    form = SeasonForm(request.POST or None, instance=season)
    form.fields["first_day"].disabled = has_begun
    return form_page(request, "records/season.html", form, partial(_save, request, form), **shown)


@require_POST
@host_required
def cancel_season(request: HttpRequest, season_id: int) -> HttpResponse:
    seasons.cancel(season_id)
    return redirect("records:seasons")


def _save(request: HttpRequest, form: SeasonForm, **fields: Any) -> HttpResponse:
    seasons.plan(form.instance)
    messages.success(request, _("The season has been saved."))
    return redirect("records:seasons")
