"""Offers whoever logs in to bring along the guest that their browser was playing as."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts import links, merging, unsaved_code
from accounts.models import User
from accounts.views.helpers import guest_of, signed_in

KEY = "former_guest"  # in the session, until the offer is answered


def offering_to_bring(view: Callable[..., Any]) -> Callable[..., Any]:
    """For each view that can log a guest's browser in as somebody else."""

    @wraps(view)
    def offering(request: HttpRequest, *more: Any, **named: Any) -> Any:
        guest = guest_of(request)
        response = view(request, *more, **named)
        if not (guest and request.user != guest and merging.describe(guest, signed_in(request))):
            return response
        if onward := response.get("Location"):
            response = redirect("bring_guest")
        else:  # a new recovery code is shown first
            onward = unsaved_code.lead_on_to(request, reverse("bring_guest"))
        request.session[KEY] = [guest.pk, guest.get_session_auth_hash(), onward]
        return response

    return offering


def former_guest(request: HttpRequest) -> User | None:
    """None too if its personal link has been replaced since, which would have logged it out."""
    pk, proof, _onward = request.session.get(KEY, (None, "", ""))
    guest = pk and User.objects.filter(pk=pk, is_guest=True, is_active=True).first()
    return guest if guest and guest.get_session_auth_hash() == proof else None


@never_cache
@login_required
def bring_guest(request: HttpRequest) -> HttpResponse:
    guest, user, problem = former_guest(request), signed_in(request), ""
    if guest is None or "leave" in request.POST:
        return _move_on(request)
    if request.method == "POST":
        try:
            merging.merge(guest, user)
        except ValidationError as refusal:
            problem = refusal.messages[0]
        else:
            done = _("Your games as %(name)s have been brought along.")
            messages.success(request, done % {"name": guest.name})
            return _move_on(request)
    shown = {
        "guest": guest,
        "things": merging.describe(guest, user),
        "personal_link": links.personal_url(request, guest),
        "problem": problem,
    }
    return render(request, "accounts/bring_guest.html", shown, status=409 if problem else 200)


def _move_on(request: HttpRequest) -> HttpResponse:
    return redirect(request.session.pop(KEY, ["home"])[-1])
