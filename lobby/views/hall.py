"""The home page, and the ways from it into a room."""

from hashlib import sha256
from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts import services as accounts
from accounts.codes import read_code
from accounts.models import User
from accounts.names import clean_name, suggest_nickname
from lobby.display import wording
from lobby.games import GAMES, SOLO_GAMES
from lobby.kit.rules import Refused
from lobby.models import Member, Room, games_switched_off
from lobby.rooms import lifecycle, unfinished
from lobby.views import link_tails
from lobby.views.context import rooms_of

MOST_ROOMS_LISTED = 50
UNFINISHED_LISTED = 3  # the history has more


@never_cache
def home(request: HttpRequest, status: int = 200, **problems: Any) -> HttpResponse:
    listing, digest = _public_rooms()
    switched_off, user = games_switched_off(), request.user.pk
    context = {
        "games": [game for slug, game in GAMES.items() if slug not in switched_off],
        "solo_games": [game for slug, game in SOLO_GAMES.items() if slug not in switched_off],
        "nickname": suggest_nickname(),
        "my_rooms": rooms_of(user) if user else [],
        "unfinished": unfinished.plays_of(user)[:UNFINISHED_LISTED] if user else [],
        "listing": listing,
        "digest": digest,
        "here": reverse("home"),
    }
    return render(request, "lobby/home.html", context | problems, status=status)


@never_cache
def public_rooms(request: HttpRequest) -> HttpResponse:
    """Polled. While the list is the same nothing is swapped, so nothing loses focus."""
    listing, digest = _public_rooms()
    if request.GET.get("shown") == digest:
        return HttpResponse(status=204)
    return render(request, "lobby/public_rooms.html", {"listing": listing, "digest": digest})


def listed_rooms() -> QuerySet[Room]:
    """Public rooms with somebody in them, the newest first."""
    automated = Q(members__user=None) | Q(members__user__owner__isnull=False)
    seated = Q(members__seat__gt=0)
    of_people = Q(members__user__isnull=False, members__user__owner=None)
    present = Member.objects.filter(room=OuterRef("pk"), present_until__isnull=False)
    return (
        Room.objects.filter(Exists(present), is_public=True, closed_at=None)
        .select_related("host", "match")
        .defer("match__snapshot")
        .annotate(
            people=Count("members", filter=seated & of_people),
            bots=Count("members", filter=seated & automated),
            watching=Count("members", filter=Q(members__seat=None, members__away_since=None)),
        )
        .order_by("-opened_at")
    )


def _public_rooms() -> tuple[str, str]:
    listed = [(room, GAMES[room.game]) for room in listed_rooms()[:MOST_ROOMS_LISTED]]
    html = render_to_string("lobby/room_list.html", {"rooms": listed})
    return html, sha256(html.encode()).hexdigest()[:16]


@require_POST
def open_room(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in GAMES:
        raise Http404
    game = GAMES[slug]
    sizes = {str(size): size for size in game.usual_sizes}
    size = sizes.get(request.POST.get("size", ""), game.usual_sizes[0])
    try:
        options = {k: v for k, v in request.POST.items() if k in game.options_form.base_fields}
        bots_up_to = size if "bots" in request.POST else None
        if "lesson" in request.POST and game.lesson:
            options, bots_up_to = dict(game.lesson.options), game.lesson.size
        room = lifecycle.open_room(
            visitor(request), game, bots_up_to, options, request.LANGUAGE_CODE
        )
    except ValidationError as error:
        return home(request, 400, name_error=error.messages[0], tried=slug)
    except Refused as refusal:
        messages.error(request, wording.refusal(refusal.code, game))
        return redirect("home")
    return redirect(room)


def visitor(request: HttpRequest) -> User:
    """Whoever is logged in, or else a new guest. Raises ValidationError for a bad name."""
    if isinstance(request.user, User):
        return request.user
    typed = request.POST.get("name", "").strip() or request.POST.get("suggested", "")
    guest = accounts.create_guest(clean_name(typed))
    accounts.log_in(request, guest)
    return guest


def find_room(request: HttpRequest) -> HttpResponse:
    """Takes a code however it is typed, or a whole pasted link."""
    typed = request.GET.get("code", "")[:300]
    code = read_code(typed.rpartition("/r/")[2].partition("/")[0].partition("?")[0])
    if room := Room.objects.filter(code__in=[code, *link_tails.codes_in(typed)]).first():
        return redirect(room)
    return home(request, 404, typed_code=typed, code_error=_("No room has that code."))
