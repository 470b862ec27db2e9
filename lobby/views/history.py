"""Finished matches, for those who played them."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Count, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header
from django.utils.timezone import localtime

from accounts.views import signed_in
from lobby import transcript
from lobby.games import GAMES
from lobby.kit.rules import SPECTATOR
from lobby.models import Player
from lobby.services import albums
from lobby.views.access import match_for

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
    shown = {
        "reveal": game.reveal(story.final_view, story.faces),
        "document": game.pictures.document(story),
        "lines": transcript.lines_of(match, play.seat),
    }
    return render(request, "lobby/match.html", _describe(play) | shown)


@login_required
def match_log(request: HttpRequest, match_id: UUID) -> HttpResponse:
    """The whole log, with the chat that this person could read."""
    match = match_for(request, match_id)
    if match.ended_at is None:
        raise Http404
    game, story = GAMES[match.game], albums.story_of(match, match.pictured)
    seat = match.players.filter(user=request.user.pk).values_list("seat", flat=True).first()
    lines = transcript.lines_of(match, seat or SPECTATOR)
    text = transcript.as_text([*lines, game.reveal(story.final_view, story.faces)])
    started = localtime(match.started_at)
    name = f"{game.slug}-{started:%Y-%m-%d-%H%M}.txt"
    return HttpResponse(
        f"{game.title} · {started:%Y-%m-%d %H:%M %Z}\n{text}",
        content_type="text/plain; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )
