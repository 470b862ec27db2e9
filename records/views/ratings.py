"""How ratings work, and each change of one's own, which may name private matches."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from common.paging import page_number
from lobby.games import GAMES
from records import careers
from records.models import Career
from records.registry import RATED

PER_PAGE = 15


def changes(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in RATED:
        raise Http404
    shown: dict[str, Any] = {"game": GAMES[slug], "rated": [GAMES[it] for it in RATED]}
    own = Career.objects.filter(user=request.user.pk, game=slug, rating__isnull=False)
    if request.user.is_authenticated and (career := own.first()):
        page = page_number(request)
        rated = career.results.filter(working__isnull=False).order_by("-record_id")
        results = list(rated.select_related("record")[(page - 1) * PER_PAGE : page * PER_PAGE + 1])
        shown |= {
            "career": career,
            "chart": careers.rating_chart(career),
            "results": results[:PER_PAGE],
            "page": page,
            "has_next": len(results) > PER_PAGE,
        }
    return render(request, "records/ratings.html", shown)
