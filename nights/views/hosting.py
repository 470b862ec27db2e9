"""What hosts do with game nights. Any host may change any night."""

from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.codes import read_code
from accounts.views.helpers import form_page, host_required, posted_data, signed_in
from nights import listing, services
from nights.forms import USUAL_TIME, NightForm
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

    def save(**fields: Any) -> HttpResponse:
        night = services.schedule(signed_in(request), form.plan, request.LANGUAGE_CODE)
        messages.success(request, _("It is scheduled. Send your friends the link to this page."))
        return redirect(night)

    form = NightForm(posted_data(request), like, asked_day(request) or day)
    return form_page(request, "nights/form.html", form, save, now=now)


@host_required
def edit(request: HttpRequest, code: str) -> HttpResponse:
    night = find(code)
    if request.method != "POST" and not night.is_coming:
        return redirect(night)

    def save(**fields: Any) -> HttpResponse:
        services.change(night, form.plan)
        messages.success(request, _("Saved. The hall sends no mail, so tell those who signed up."))
        return redirect(night)

    form = NightForm(posted_data(request), night, is_edit=True)
    return form_page(request, "nights/form.html", form, save, night=night, now=timezone.now())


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
