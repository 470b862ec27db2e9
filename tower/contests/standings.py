"""The boards' rows. They are worked out from the entries, so doing it again changes nothing.

Whoever changes them holds `records.ledger.locked`.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any

from django.db.models import Q, QuerySet

from tower.contests.boards import Leaderboard
from tower.contests.models import BEST_FIRST, Daily, Entry, Figures, Standing, Verdict

PLACINGS_COUNTED = 10
PLAYERS_AT_ONCE = 500


def points(place: int) -> int:
    """100, 75, 60, 50, 42 and so on, and something for anyone who took part."""
    return max(1, 300 // (place + 2))


def ranked() -> QuerySet[Entry]:
    return Entry.objects.filter(verdict=Verdict.VERIFIED, struck_at=None)


def refresh(entry: Entry) -> None:
    """Puts a player's best run on each board that this one of theirs belongs to."""
    theirs = ranked().filter(
        user=entry.user_id, edition=entry.edition_id, is_endless=entry.is_endless
    )
    # Not in the query, where SQLite would take the dailies' index and read everybody's runs.
    rivals = [each for each in theirs.order_by(*BEST_FIRST) if each.daily_id == entry.daily_id]
    whole = Leaderboard.of_entry(entry)
    for board in whole.showing(entry):
        if best := next((each for each in rivals if board in whole.showing(each)), None):
            fields = {"entry": best, "daily_id": best.daily_id, **_figures(best)}
            Standing.objects.update_or_create(fields, board=board.key, user_id=entry.user_id)
        else:
            board.rows.filter(user=entry.user_id).delete()
    settled = Daily.objects.filter(settled_at__isnull=False)
    if entry.daily_id and (daily := settled.filter(pk=entry.daily_id).first()):
        give_places(daily)


def give_places(daily: Daily) -> None:
    """By the day's board as it stands. The places count toward the season, until it is frozen."""
    order = Leaderboard.of_day(daily.day).rows.order_by(*BEST_FIRST).values_list("entry", flat=True)
    places = {run_id: place for place, run_id in enumerate(order, 1)}
    entries = Entry.objects.filter(daily=daily)
    moved = [entry for entry in entries if entry.place != places.get(entry.pk)]
    for entry in moved:
        entry.place = places.get(entry.pk)
    Entry.objects.bulk_update(moved, ["place"], batch_size=PLAYERS_AT_ONCE)
    if daily.season.closed_at is None:
        for start in range(0, len(moved), PLAYERS_AT_ONCE):
            _count_season(daily, [each.user_id for each in moved[start : start + PLAYERS_AT_ONCE]])


def _count_season(daily: Daily, players: Collection[int]) -> None:
    whole = Leaderboard.of_season(daily.season_id, daily.edition_id)
    placed = ranked().filter(
        user__in=players,
        edition=daily.edition_id,
        daily__season=daily.season_id,
        place__isnull=False,
    )
    rows = Standing.objects.filter(user__in=players, season=daily.season_id)
    rows.filter(board__startswith=f"{whole.kind}/{whole.scope}/").delete()
    made = _season_rows(whole, daily.season_id, placed.order_by("place", *BEST_FIRST))
    Standing.objects.bulk_create(made, batch_size=PLAYERS_AT_ONCE)


def _season_rows(
    whole: Leaderboard, season_id: int, best_first: QuerySet[Entry]
) -> Iterator[Standing]:
    placings: dict[tuple[Leaderboard, int], list[Entry]] = defaultdict(list)
    for entry in best_first:
        for board in whole.showing(entry):
            placings[board, entry.user_id].append(entry)
    for (board, user_id), entries in placings.items():
        counted = entries[:PLACINGS_COUNTED]
        totals = {
            "score": sum(points(entry.place) for entry in counted if entry.place),
            "turns": sum(entry.turns for entry in counted),
            "ended_at": max(entry.ended_at for entry in counted),
        }
        yield Standing(
            board=board.key,
            user_id=user_id,
            season_id=season_id,
            entry=counted[0],
            placings=len(counted),
            **_figures(counted[0]) | totals,
        )


def _figures(entry: Entry) -> dict[str, Any]:
    return {field.name: getattr(entry, field.name) for field in Figures._meta.fields}


def withdraw(user_id: int) -> None:
    """For an account that is being deleted. Frozen boards keep its rows, so that nobody moves."""
    frozen = Q(daily__settled_at__isnull=False) | Q(season__closed_at__isnull=False)
    Standing.objects.filter(user=user_id).exclude(frozen).delete()
