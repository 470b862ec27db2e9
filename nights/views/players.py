"""Game nights as everybody sees them."""

from collections.abc import Callable, Iterator
from typing import Any

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from accounts import links
from accounts import services as accounts
from accounts.codes import read_code
from accounts.forms import NameForm
from accounts.hosts import is_host
from accounts.models import User
from accounts.views.helpers import showing_refusals
from lobby.display.names import distinct_user_names
from lobby.games import GAMES
from lobby.models import games_switched_off
from nights import ics, listing, services
from nights.models import Night
from pictures.store import digest_of

MOST_ON_HOME_PAGE = 3


def find(code: str) -> Night:
    known = Night.objects.filter(game__in=GAMES).select_related("host", "room")
    return get_object_or_404(known, code=read_code(code))


def attempt(request: HttpRequest, night: Night, change: Callable[[], None]) -> HttpResponse:
    with showing_refusals(request):
        change()
    return redirect(night)


@never_cache
def all_nights(request: HttpRequest) -> HttpResponse:
    context = {"nights": listing.ahead(request.user.pk), "is_host": is_host(request.user)}
    return render(request, "nights/list.html", context)


def soonest(request: HttpRequest) -> dict[str, str]:
    """The home page's few: the user's own before the others."""
    nights = list(listing.ahead(request.user.pk))
    nights.sort(key=lambda night: not night.place)
    few = sorted(nights[:MOST_ON_HOME_PAGE], key=lambda night: night.starts_at)
    html = render_to_string("nights/soonest.html", {"nights": few}) if few else ""
    return {"listing": html, "digest": digest_of(html)}


@never_cache
def soon(request: HttpRequest) -> HttpResponse:
    """Polled. While the list is the same nothing is swapped, so nothing loses focus."""
    context = soonest(request)
    if request.GET.get("shown") == context["digest"]:
        return HttpResponse(status=204)
    return render(request, "nights/soon.html", context)


def _gathering(request: HttpRequest, night: Night) -> dict[str, Any]:
    users = [each.user for each in night.listed]
    names = distinct_user_names([*users, night.host] if night.host else users)
    people = [(user, names[user.pk]) for user in users]
    place = next((n for n, user in enumerate(users, 1) if user == request.user), 0)
    is_waiting, is_full = place > night.seats, len(people) >= night.seats
    # While seats are kept, a full table has none for anybody else.
    watches = night.state == Night.State.GATHERING and is_full and (is_waiting or not place)
    return {
        "night": night,
        "players": people[: night.seats],
        "waiting": people[night.seats :],
        "free": range(night.seats - len(people)),
        "is_full": is_full,
        "place": place,
        "waiting_place": place - night.seats if is_waiting else 0,
        "watches": watches,
        "way_in": night.room and night.room.get_absolute_url() + ("?watch" if watches else ""),
        "is_host": is_host(request.user),
        "digest": digest_of([(user.pk, name) for user, name in people]),
        "standing": digest_of((night.revision, night.state, bool(place), is_waiting)),
    }


def _house_rules(night: Night) -> Iterator[str]:
    """The options that differ from the game's usual ones."""
    for name, field in night.played.options_form.base_fields.items():
        value = night.options.get(name, field.initial)
        if value == field.initial or field.widget.is_hidden:
            continue
        if isinstance(field, forms.ChoiceField):
            value = dict(field.widget.choices).get(value, value)
        elif isinstance(field, forms.BooleanField):
            value = _("Yes") if value else _("No")
        yield _("%(option)s: %(choice)s") % {"option": field.label, "choice": value}


@never_cache
def night_page(request: HttpRequest, code: str, form: NameForm | None = None) -> HttpResponse:
    night = find(code)
    usual = {name: field.initial for name, field in night.played.options_form.base_fields.items()}
    context = {
        "form": form or NameForm(),
        "link": links.shared_url(request, night.get_absolute_url()),
        "reachable": links.shared_origin(request) is not None,
        "house_rules": list(_house_rules(night)),
        "preview": night.played.preview(usual | night.options, night.seats, False),
        "game_is_off": night.game in games_switched_off(),
    }
    return render(request, "nights/night.html", _gathering(request, night) | context)


@never_cache
def news(request: HttpRequest, code: str) -> HttpResponse:
    """Polled by the page of a coming night. It takes those who signed up into the room."""
    night = find(code)
    context = _gathering(request, night)
    if night.is_open and context["place"]:
        return HttpResponseClientRedirect(context["way_in"])
    if request.GET.get("standing") != context["standing"]:
        return HttpResponseClientRefresh()
    if request.GET.get("shown") == context["digest"]:
        return HttpResponse(status=204)
    return render(request, "nights/people.html", context)


@never_cache
def sign_up(request: HttpRequest, code: str) -> HttpResponse:
    """A stranger gives a name and becomes a guest, as at a room's door."""
    night, user = find(code), request.user
    if request.method != "POST":  # a reload, or a change of language, after a refused name
        return redirect(night)
    if isinstance(user, User):
        return attempt(request, night, lambda: services.sign_up(night, user))
    form = NameForm(request.POST)
    if not form.is_valid():
        return night_page(request, code, form)

    def as_guest() -> None:
        with transaction.atomic():  # a refusal leaves no guest behind
            guest = accounts.create_guest(form.cleaned_data["name"])
            services.sign_up(night, guest)
        accounts.log_in(request, guest)

    return attempt(request, night, as_guest)


@require_POST
def withdraw(request: HttpRequest, code: str) -> HttpResponse:
    night = find(code)
    return attempt(request, night, lambda: services.withdraw(night, request.user.pk or 0))


@never_cache
def calendar_file(request: HttpRequest, code: str) -> HttpResponse:
    night = find(code)
    name = f"{night.game}-{timezone.localdate(night.starts_at)}.ics"
    return HttpResponse(
        ics.calendar_file(night, links.shared_url(request, night.get_absolute_url())),
        content_type="text/calendar; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )
