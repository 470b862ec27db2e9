"""A finished match's replay, its link's picture, and sharing it."""

import re
from typing import Any
from unicodedata import normalize

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe

from lobby.display.faces import player_faces
from lobby.kit.rules import SPECTATOR
from lobby.models import Match
from lobby.table import players_of
from lobby.views.access import Access, for_the_record
from pictures import store
from replays import previews, services
from replays.frames import FrameBuilder, Viewpoint

ALL = "all"
_MATCH_IN_PATH = re.compile(r"/matches/[0-9a-f-]{36}/")
SPEEDS = (0.5, 1, 2, 4)
asked_each_time = cache_control(private=True, no_cache=True)  # sharing can be taken back


def _asked(request: HttpRequest, name: str) -> str:
    return normalize("NFKC", request.GET.get(name, "")).strip().lower()


def _builder(request: HttpRequest, access: Access) -> FrameBuilder:
    builder, asked = FrameBuilder(access, None), _asked(request, "as") or ALL
    seats = range(1, len(builder.timeline.moments[0].holders) + 1)
    viewpoints: dict[str, Viewpoint] = {ALL: None, SPECTATOR: SPECTATOR}
    viewpoints |= {str(seat): seat for seat in seats}
    if asked not in viewpoints:
        raise Http404
    builder.viewpoint = viewpoints[asked]
    return builder


def _moment(request: HttpRequest, name: str, builder: FrameBuilder) -> int:
    """One past the end is the end, and anything unreadable the beginning."""
    asked = _asked(request, name)
    return min(int(asked[:9]), builder.timeline.last) if asked.isdecimal() else 0


@require_safe
@asked_each_time
@for_the_record
def replay(request: HttpRequest, access: Access) -> HttpResponse:
    builder, game = _builder(request, access), access.game
    players = players_of(access.match)
    roles = {player.seat: game.roles[player.role] for player in players}
    context: dict[str, Any] = {
        "access": access,
        "match": access.match,
        "game": game,
        "viewpoint": builder.viewpoint or ALL,
        "seats": [(face, roles[face.seat or 0]) for face in player_faces(players)],
        "chapters": builder.chapters(),
        "speeds": [f"{speed:g}" for speed in SPEEDS],
        "frame": builder.whole(_moment(request, "at", builder)),
    }
    return render(request, "replays/replay.html", context)


@require_safe
@asked_each_time
@for_the_record
def frame(request: HttpRequest, access: Access) -> HttpResponse:
    builder = _builder(request, access)
    at = _moment(request, "at", builder)
    if "from" in request.GET:
        shown = builder.step(_moment(request, "from", builder), at)
    else:
        shown = builder.whole(at)
    return JsonResponse(shown, json_dumps_params={"ensure_ascii": False})


@require_safe
@asked_each_time
@for_the_record
def preview(request: HttpRequest, access: Access, language: str) -> HttpResponse:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    return store.response(previews.picture_of(access.match, language))


@require_POST
@for_the_record
def share(request: HttpRequest, access: Access) -> HttpResponse:
    if access.play is None:
        raise PermissionDenied
    if "stop" in request.POST:
        services.unshare(access.play)
        if not access.match.is_public:
            messages.success(request, _("This match is for its players only again."))
    else:
        services.share(access.play)
        messages.success(request, _("Shared. Anyone who has the link can now open this match."))
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    if not is_ours:
        return redirect(access.match)
    # The address bar then holds the link, for those who share from their browser's menu.
    url_id = Match.objects.get(pk=access.match.pk).shared_id
    return redirect(_MATCH_IN_PATH.sub(f"/matches/{url_id}/", back, count=1))
