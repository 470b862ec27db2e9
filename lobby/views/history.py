"""Finished matches: a person's list of them, and each one's page and log."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.timezone import localtime
from django.views.decorators.cache import cache_control

from accounts.views.helpers import signed_in
from common.paging import page_number
from lobby.games import Fragment
from lobby.history import transcript
from lobby.history.listing import MATCHES_PER_PAGE, Filters, page_of, recent_fellows
from lobby.kit.rules import SPECTATOR, Viewer
from lobby.matches import albums
from lobby.rooms import unfinished
from lobby.views.access import Access, for_the_log, for_the_record


@login_required
def history(request: HttpRequest) -> HttpResponse:
    user, filters = signed_in(request), Filters(request.GET)
    number = page_number(request)
    rows, has_older = page_of(filters.plays_of(user), number)
    context = {
        "filters": filters,
        "fellows": recent_fellows(user),
        "rows": rows,
        "unfinished": unfinished.plays_of(user.pk)[:MATCHES_PER_PAGE] if number == 1 else [],
        "newer": number - 1,
        "older": number + 1 if has_older else 0,
    }
    return render(request, "lobby/history.html", context)


def _lines(access: Access) -> list[Fragment]:
    viewer: Viewer = access.play.seat if access.play else SPECTATOR
    return transcript.lines_of(access.match, viewer, access.censored, access.mark, access.url_id)


@cache_control(private=True, no_cache=True)
@for_the_record
def match_page(request: HttpRequest, access: Access) -> HttpResponse:
    match, game, play = access.match, access.game, access.play
    story = albums.story_of(match, match.pictured)
    context = {
        "access": access,
        "match": match,
        "game": game,
        "play": play,
        "role": play and game.roles[play.role],
        "ending": game.endings[match.ending],
        "seats": len(story.faces),
        "bots": sum(face.is_automated for face in story.faces),
        "reveal": game.reveal(story.final_view, story.faces),
        "document": game.pictures.document(story),
        "lines": _lines(access),
    }
    return render(request, "lobby/match.html", context)


@cache_control(private=True, no_cache=True)
@for_the_log
def match_log(request: HttpRequest, access: Access) -> HttpResponse:
    """The whole log, with the chat that this person could read."""
    match, game = access.match, access.game
    story = albums.story_of(match, match.pictured)
    text = transcript.as_text([*_lines(access), game.reveal(story.final_view, story.faces)])
    started = localtime(match.started_at)
    name = f"{game.slug}-{started:%Y-%m-%d-%H%M}.txt"
    return HttpResponse(
        f"{game.title} · {started:%Y-%m-%d %H:%M %Z}\n{text}",
        content_type="text/plain; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )
