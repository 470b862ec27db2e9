"""Today's challenge, the days before it, and result cards."""

from dataclasses import dataclass
from datetime import date
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import translation
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.hosts import is_host
from accounts.links import shared_url
from accounts.models import User
from lobby.kit.rules import Refused
from pictures import store
from records import paging
from tower.contests import cards, dailies, display
from tower.contests.boards import Leaderboard
from tower.contests.days import day_in
from tower.contests.display import Challenge
from tower.contests.models import BEST_FIRST, Attempt, Daily, Entry
from tower.display.refusals import explain

DAYS_A_PAGE = 10
LEADERS = 5


@dataclass(frozen=True)
class PastDay:
    challenge: Challenge
    url: str
    is_settled: bool
    was_missed: bool
    winner: Entry | None
    mine: Attempt | None


@never_cache
@require_safe
def today(request: HttpRequest) -> HttpResponse:
    now = display.today_for(request.user)
    day = now.challenge.day
    past, has_earlier = _days_before(min(day, day_in(request.GET.get("before")) or day), request)
    rows = Leaderboard.of_day(day).rows.select_related("user")
    leaders = list(rows.order_by(*BEST_FIRST)[:LEADERS])
    own = rows.filter(user=request.user.pk).first() if request.user.pk else None
    context = {
        "today": now,
        "names": now.challenge.names,
        "best_streak": display.best_streak(request.user.pk),
        "leaders": leaders,
        "own": own and paging.Place(paging.place_of(own, rows, BEST_FIRST), own, is_own=True),
        "past": past,
        "has_earlier": has_earlier,
        "is_host": is_host(request.user),
    }
    return render(request, "tower/contests/today.html", context)


def _days_before(day: date, request: HttpRequest) -> tuple[list[PastDay], bool]:
    found = list(Daily.objects.filter(day__lt=day).order_by("-day")[: DAYS_A_PAGE + 1])
    listed = found[:DAYS_A_PAGE]
    firsts = Entry.objects.filter(daily__in=listed, place=1).select_related("user")
    winners = {entry.daily_id: entry for entry in firsts}
    attempts = Attempt.objects.filter(daily__in=listed, user=request.user.pk, is_first=True)
    mine = {each.daily_id: each for each in attempts.select_related("run__result", "run__entry")}
    past = [
        PastDay(
            Challenge.of(daily),
            daily.get_absolute_url(),
            daily.settled_at is not None,
            daily.was_missed,
            winners.get(daily.day),
            mine.get(daily.day),
        )
        for daily in listed
    ]
    return past, len(found) > DAYS_A_PAGE


@require_POST
@login_required(redirect_field_name=None)
def begin(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    day = day_in(request.POST.get("day")) or date.min
    try:
        return redirect(dailies.begin(request.user, day, request.POST.get("hero", "")))
    except Refused as refusal:
        messages.error(request, explain(refusal.code))
        return redirect("contests:today")


def _finished_first(run_id: UUID) -> Attempt:
    attempts = Attempt.objects.select_related("run__result", "daily", "user")
    return get_object_or_404(attempts, run=run_id, is_first=True, run__ended_at__isnull=False)


@never_cache
@require_safe
def card(request: HttpRequest, run_id: UUID) -> HttpResponse:
    """Open to all, like the board, which shows as much."""
    attempt = _finished_first(run_id)
    face, link = cards.card_of(attempt), shared_url(request, attempt.get_absolute_url())
    picture = reverse("contests:card_picture", args=[run_id, request.LANGUAGE_CODE])
    picture += f"?v={store.digest_of(face)}"
    context = {
        "card": face,
        "summary": cards.summary_of(face),
        "text": cards.text_of(face, link),
        "link": link,
        "picture": picture,
        "picture_link": shared_url(request, picture),
        "rank": display.rank_of(attempt.run),
        "board_url": attempt.daily.get_absolute_url(),
        "day": attempt.daily_id,
        "is_own": attempt.user_id == request.user.pk,
    }
    return render(request, "tower/contests/card.html", context)


@cache_control(max_age=300)
@require_safe
def card_picture(request: HttpRequest, run_id: UUID, language: str) -> HttpResponse:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        return store.response(cards.picture_of(_finished_first(run_id)))
