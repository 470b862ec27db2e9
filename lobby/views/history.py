"""Finished matches, for those who played them."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from accounts.views import signed_in
from lobby.games import GAMES
from lobby.kit.rules import Told
from lobby.live import stream
from lobby.models import Player
from lobby.services import albums

MATCHES_PER_PAGE = 20


def _finished(request: HttpRequest) -> QuerySet[Player]:
    return signed_in(request).plays.filter(match__ended_at__isnull=False).select_related("match")


def _describe(play: Player) -> dict[str, object]:
    game = GAMES[play.match.game]
    return {
        "play": play,
        "game": game,
        "role": game.roles[play.role],
        "portrait": game.portrait(play.role),
        "ending": game.endings[play.match.ending],
    }


@login_required
def history(request: HttpRequest) -> HttpResponse:
    holders = Q(match__players__was_replaced=False)
    plays = _finished(request).annotate(
        seats=Count("match__players", filter=holders),
        bots=Count("match__players", filter=holders & Q(match__players__bot_number__isnull=False)),
    )
    newest_first = plays.defer("match__snapshot").order_by("-match__ended_at")
    page = Paginator(newest_first, MATCHES_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "lobby/history.html", {"page": page, "rows": map(_describe, page)})


@login_required
def match_page(request: HttpRequest, match_id: UUID) -> HttpResponse:
    play = get_object_or_404(_finished(request), match=match_id)
    match, game = play.match, GAMES[play.match.game]
    story = albums.story_of(match, match.pictured)
    entries = [Told(event) for event in story.events]
    pictured = stream.albums(entries, game, match.pk)
    shown = {
        "reveal": game.reveal(story.final_view, story.faces),
        "document": game.pictures.document(story),
        "lines": [stream.line(e, game, story.faces, True, pictured.get(id(e))) for e in entries],
    }
    return render(request, "lobby/match.html", _describe(play) | shown)
