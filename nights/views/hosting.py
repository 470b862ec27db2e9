"""What hosts do with game nights. Any host may change any night."""

from collections.abc import Callable
from datetime import timedelta

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.codes import read_code
from accounts.hosts import host_required
from accounts.views import signed_in
from nights import listing, services
from nights.forms import USUAL_TIME, NightForm
from nights.models import Night
from nights.views.calendar import asked_day
from nights.views.players import attempt, find


@host_required
def schedule(request: HttpRequest) -> HttpResponse:
    """With `like`, it starts from that night, on the next such weekday."""
    now = timezone.localtime()
    day = now.date() + timedelta(days=now.time() >= USUAL_TIME)
    if like := listing.nights().filter(code=read_code(request.GET.get("like", ""))).first():
        was = timezone.localdate(like.starts_at)
        day = was + timedelta(weeks=max((now.date() - was).days // 7, 0) + 1)

    def save(plan: services.Plan) -> Night:
        night = services.schedule(signed_in(request), plan, request.LANGUAGE_CODE)
        messages.success(request, _("It is scheduled. Send your friends the link to this page."))
        return night

    posted = request.POST if request.method == "POST" else None
    return _form_page(request, NightForm(posted, like, asked_day(request) or day), save)


@host_required
def edit(request: HttpRequest, code: str) -> HttpResponse:
    night = find(code)
    posted = request.POST if request.method == "POST" else None
    if posted is None and not night.is_coming:
        return redirect(night)

    def save(plan: services.Plan) -> Night:
        services.change(night, plan)
        messages.success(request, _("Saved. The hall sends no mail, so tell those who signed up."))
        return night

    return _form_page(request, NightForm(posted, night, is_edit=True), save, night)


def _form_page(
    request: HttpRequest,
    form: NightForm,
    save: Callable[[services.Plan], Night],
    night: Night | None = None,
) -> HttpResponse:
    if form.is_valid():
        try:
            return redirect(save(form.plan))
        except ValidationError as refusal:
            form.add_error(None, refusal)
    context = {"form": form, "night": night, "now": timezone.now()}
    return render(request, "nights/form.html", context)


@require_POST
@host_required
def cancel(request: HttpRequest, code: str) -> HttpResponse:
    night = find(code)
    return attempt(request, night, lambda: services.cancel(night))


@require_POST
@host_required
def remove(request: HttpRequest, code: str, user_id: int) -> HttpResponse:
    night = find(code)
    return attempt(request, night, lambda: services.withdraw(night, user_id))
