"""Finished matches, for whoever `lobby.views.access` lets see them."""

from collections.abc import Callable
from uuid import UUID

from django.http import Http404, HttpRequest

from accounts.views.helpers import signed_in
from api import shapes
from api.shapes import Json
from api.views.endpoints import Explained, paged
from common.paging import page_number
from lobby.display.faces import player_faces
from lobby.history import transcript
from lobby.history.listing import Filters, page_of
from lobby.kit.rules import SPECTATOR, Viewer
from lobby.models import Match, Player
from lobby.table import players_of
from lobby.views.access import Access, access_to

LINES_PER_PAGE = 200


def history(request: HttpRequest) -> Json:
    filters, number = Filters(request.GET), page_number(request)
    if not filters.is_valid():
        faults = (f"{filters.add_prefix(name)}: {it[0]}" for name, it in filters.errors.items())
        raise Explained("malformed", " ".join(faults))
    rows, has_next = page_of(filters.plays_of(signed_in(request)), number)
    results = [
        {**_summary(row.play.match), "seat": row.play.seat, **_result(row.play)} for row in rows
    ]
    return paged(request, results, number, has_next)


def record(request: HttpRequest, match_id: UUID) -> Json:
    access = _access(request, match_id, lambda access: access.may_see_record)
    match = access.match
    players = players_of(match)
    holders = [player for player in players if not player.was_replaced]
    seats = [
        {**shapes.face(face), "player": holder.user_id, **_result(holder)}
        for face, holder in zip(player_faces(players), holders, strict=True)
    ]
    return {**_summary(match), "id": access.url_id, "seats": seats}


def log(request: HttpRequest, match_id: UUID) -> Json:
    access = _access(request, match_id, lambda access: access.may_read_log)
    viewer: Viewer = access.play.seat if access.play else SPECTATOR
    entries = transcript.entries_for(access.match, viewer, access.censored)
    number = page_number(request)
    end = number * LINES_PER_PAGE
    results = [shapes.entry(entry) for entry in entries[end - LINES_PER_PAGE : end]]
    return paged(request, results, number, len(entries) > end)


def _access(request: HttpRequest, match_id: UUID, allowed: Callable[[Access], bool]) -> Access:
    access = access_to(request, match_id)
    if access is None or not allowed(access):
        raise Http404
    return access


def _summary(match: Match) -> Json:
    return {
        "id": match.pk,
        "game": match.game,
        "started_at": match.started_at,
        "ended_at": match.ended_at,
        "ending": match.ending,
    }


def _result(player: Player) -> Json:
    result = {"role": player.role, "camp": player.camp, "won": player.won}
    return {**result, "left_early": player.walked_out}
