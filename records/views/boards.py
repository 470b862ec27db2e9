from typing import Any

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from lobby.games import GAMES
from records import paging, seasons, standings
from records.registry import RATED


def board(request: HttpRequest, slug: str = "") -> HttpResponse:
    return render(request, "records/leaderboard.html", asked_for(request, slug))


def asked_for(request: HttpRequest, slug: str) -> dict[str, Any]:
    """All time, unless `season` is a season's id."""
    slug = slug or next(iter(RATED), "")
    if slug not in RATED:
        raise Http404
    current = seasons.current()
    begun = {str(season.pk): season for season in seasons.begun()}
    entries: QuerySet[Any]
    if (asked := request.GET.get("season", "")) and asked not in begun:
        raise Http404
    if season := begun.get(asked):
        entries, order = standings.of_season(slug, season), standings.BY_POINTS
    else:
        entries, order = standings.all_time(slug), standings.BY_RATING
    return {
        "tab": slug,
        "game": GAMES[slug],
        "board": paging.board(request, entries, order, shares_places=True),
        "season": season,
        "current": current,
        "past": [each for each in begun.values() if each != current],
    }
