"""The Tower's tab of the leaderboards."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Exists, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext, pgettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from records import paging, seasons
from rpgrules.pages.build import whole_number
from tower import editions
from tower.contests import closing, dailies, days, standings
from tower.contests.boards import ALL_TIME, DAILY, DIGEST_SHOWN, ENDLESS, SEASON, Leaderboard
from tower.contests.display import Challenge, Countdown
from tower.contests.models import BEST_FIRST, Daily, Entry, Verdict
from tower.display.names import Names
from tower.models import Edition

KINDS = {
    DAILY: pgettext_lazy("tower board", "Daily"),
    SEASON: pgettext_lazy("tower board", "Season"),
    ALL_TIME: pgettext_lazy("tower board", "All time"),
    ENDLESS: pgettext_lazy("tower board", "Endless"),
}
PLACES_EXPLAINED = (1, 2, 3, 5, 10, 20)


@dataclass(frozen=True)
class BoardChoice:
    """The board that an address asks for, before its filters, and what its page says of it."""

    board: Leaderboard
    edition_id: str
    context: dict[str, Any] = field(default_factory=dict)


@never_cache
@require_safe
def board(request: HttpRequest, kind: str = ALL_TIME) -> HttpResponse:
    return render(request, "tower/contests/boards.html", asked_for(request, kind))


def asked_for(request: HttpRequest, kind: str) -> dict[str, Any]:
    if kind not in KINDS:
        raise Http404
    choice = CHOOSERS[kind](request, kind)
    names = Names(editions.book_of(choice.edition_id))
    classes, levels = names.book.rules.archetypes, len(names.book.nightmares)
    archetype = request.GET.get("class", "")
    nightmare = whole_number(request.GET.get("nightmare", ""), 0, levels)
    chosen = choice.board.filtered(archetype if archetype in classes else "", nightmare)
    pending = Entry.objects.filter(user=request.user.pk, verdict=Verdict.PENDING)
    return {
        "tab": "tower",
        "kinds": KINDS.items(),
        "kind_name": KINDS[kind],
        "chosen": chosen,
        "is_filtered": chosen != choice.board,
        "board": paging.board(request, chosen.rows, BEST_FIRST, related=["entry"]),
        "names": names,
        "classes": list(classes),
        "levels": range(levels + 1),
        "packs": choice.edition_id[:DIGEST_SHOWN],
        "is_being_checked": pending.exists(),
        "first_secret_day": days.first_secret_day(),
        **choice.context,
    }


def _day(request: HttpRequest, kind: str) -> BoardChoice:
    today = dailies.open_days()
    day = days.day_in(request.GET.get("day")) or today.day
    daily = Daily.objects.filter(day__gte=day, day__lte=today.day).order_by("day").first() or today
    first_day = Daily.objects.earliest("day").day
    context = {
        "challenge": Challenge.of(daily),
        "is_today": daily == today,
        "is_secret": daily.day >= days.first_secret_day(),
        "countdown": Countdown(days.closes_at(daily.day)),
        "deadline": Countdown(days.deadline(daily.day)),
        "first_day": first_day,
        "last_day": today.day,
        "day_before": daily.day - days.DAY if daily.day > first_day else None,
        "day_after": daily.day + days.DAY if daily != today else None,
    }
    return BoardChoice(Leaderboard.of_day(daily.day), daily.edition_id, context)


def _season(request: HttpRequest, kind: str) -> BoardChoice:
    season = seasons.current()
    if asked := whole_number(request.GET.get("season", ""), 1, 2**31 - 1):
        season = get_object_or_404(seasons.begun(), pk=asked)
    usual = closing.main_edition(season) or editions.current_edition().pk
    played = Edition.objects.filter(pk__in=Daily.objects.filter(season=season).values("edition"))
    edition_id, choices = _packs(
        request, played, usual, lambda id: Leaderboard.of_season(season.pk, id)
    )
    context = {
        "season": season,
        "seasons": list(seasons.begun()),
        "editions": choices,
        "places": PLACES_EXPLAINED,
        "counted": standings.PLACINGS_COUNTED,
        "titles": [(name, how) for _key, name, how in closing.TITLES.values()],
    }
    return BoardChoice(Leaderboard.of_season(season.pk, edition_id), edition_id, context)


def _all_time(request: HttpRequest, kind: str) -> BoardChoice:
    def board_of(edition_id: str) -> Leaderboard:
        return Leaderboard.of_all_time(edition_id, is_endless=kind == ENDLESS)

    usual = editions.current_edition().pk
    edition_id, choices = _packs(request, Edition.objects.all(), usual, board_of)
    return BoardChoice(board_of(edition_id), edition_id, {"editions": choices})


def _packs(
    request: HttpRequest,
    among: QuerySet[Edition],
    usual: str,
    board_of: Callable[[str], Leaderboard],
) -> tuple[str, list[tuple[str, str]]]:
    """The edition that is asked for, and the name of each that has a board to choose."""
    choices = list((among | Edition.objects.filter(pk=usual)).order_by("pk"))
    asked = request.GET.get("packs")
    chosen = next((each.pk for each in choices if each.pk[:DIGEST_SHOWN] == asked), usual)
    has_rows = Q(pk__in=[usual, chosen])
    for each in choices:
        has_rows |= Q(Exists(board_of(each.pk).rows), pk=each.pk)
    offered = set(Edition.objects.filter(has_rows).values_list("pk", flat=True))
    return chosen, [(e.pk[:DIGEST_SHOWN], _name_of(e)) for e in choices if e.pk in offered]


def _name_of(edition: Edition) -> str:
    """Two versions of one pack differ only by their digests."""
    return f"{edition} ({edition.pk[:6]})" if edition.packs else gettext("The standard rules")


CHOOSERS = {DAILY: _day, SEASON: _season, ALL_TIME: _all_time, ENDLESS: _all_time}
