"""Leaderboards, chosen and ranked by the code of their pages."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest

from api import shapes
from api.shapes import Json
from api.views.endpoints import paged
from records import seasons
from records.models import Career, SeasonScore
from records.paging import Ranking
from records.views import boards as game_boards
from tower.contests.models import Standing
from tower.contests.views import boards as tower_boards


def of_game(request: HttpRequest, slug: str) -> Json:
    shown = game_boards.asked_for(request, slug)
    season = shown["season"]
    return {
        "season": season and season.pk,
        "seasons": [{"id": each.pk, "name": str(each)} for each in seasons.begun()],
        **_places(request, shown["board"], _points if season else _rating),
    }


def of_tower(request: HttpRequest, kind: str) -> Json:
    shown = tower_boards.asked_for(request, kind)
    chosen = shown["chosen"]
    return {
        "scope": chosen.scope,
        "class": chosen.archetype or None,
        "nightmare": chosen.nightmare,
        **_places(request, shown["board"], _climb),
    }


def _places(request: HttpRequest, board: Ranking, figures: Callable[[Any], Json]) -> Json:
    results = [
        {"place": place.number, "player": shapes.player(place.entry.user), **figures(place.entry)}
        for place in board.places
    ]
    return paged(request, results, board.page, board.has_next)


def _rating(career: Career) -> Json:
    return {"rating": career.rating, "games": career.rated_games}


def _points(score: SeasonScore) -> Json:
    return {"points": score.points, "games": score.games}


def _climb(row: Standing) -> Json:
    if row.season_id:
        return {"points": row.score, "placings": row.placings}
    return {
        "score": row.score,
        "class": row.archetype,
        "nightmare": row.nightmare,
        "floor": row.floor,
        "victory": row.is_victory,
        "turns": row.turns,
    }
