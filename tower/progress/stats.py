"""The Tower's section of a profile."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import Any

from django.http import HttpRequest
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from accounts.models import User
from records import charts
from tower import access, books
from tower.display.names import Names
from tower.models import Kind
from tower.progress.models import Entry, Feat

CHARTED = 30


@dataclass
class Tally:
    played: int = 0
    won: int = 0
    score: int = 0
    floor: int = 0

    @property
    def rate(self) -> int:
        return round(100 * self.won / self.played) if self.played else 0

    def add(self, is_won: bool, score: int, floor: int) -> None:
        self.played += 1
        self.won += is_won
        self.score, self.floor = max(self.score, score), max(self.floor, floor)


def section(request: HttpRequest, owner: User) -> dict[str, Any] | None:
    """Left out: chosen seeds, runs given up in the camp, and a daily that is still open."""
    sealed = access.sealed_runs_of(owner.pk)
    counted = Entry.objects.filter(user=owner, floor__gt=0).exclude(run__in=sealed)
    counted = counted.exclude(kind=Kind.SEEDED).order_by("ended_at", "id")
    fields = ("archetype", "ending", "score", "floor", "nightmare", "is_endless")
    total, endless, by_class = Tally(), Tally(), defaultdict[str, Tally](Tally)
    wins, nightmare = [], 0
    for archetype, ending, score, floor, level, is_endless in counted.values_list(*fields):
        is_won = ending == "victory"
        for tally in (endless,) if is_endless else (total, by_class[archetype]):
            tally.add(is_won, score, floor)
        if not is_endless:
            wins.append(is_won)
            nightmare = max(nightmare, level * is_won)
    if not wins:
        return None
    streaks = [len(list(alike)) * is_won for is_won, alike in groupby(wins)]
    latest = counted.filter(is_endless=False).reverse().only("ended_at", "score", "floor")
    feats = Feat.objects.filter(user=owner).exclude(run__in=sealed).order_by("at", "id")
    return {
        "names": Names(books.current_book()),
        "total": total,
        "endless": endless,
        "classes": sorted(by_class.items(), key=lambda item: -item[1].played),
        "streak": streaks[-1],
        "best_streak": max(streaks),
        "nightmare": nightmare,
        "charts": _charts(list(latest[:CHARTED])[::-1], wins),
        "feats": list(feats.values_list("key", flat=True)),
    }


def _charts(latest: list[Entry], wins: list[bool]) -> list[charts.Chart | None]:
    days = [date_format(timezone.localdate(it.ended_at), "MONTH_DAY_FORMAT") for it in latest]
    rates = [100 * won / played for played, won in enumerate(accumulate(wins), 1)]

    def by_day(values: list[Any]) -> list[tuple[str, float]]:
        return list(zip(days, values[-len(days) :], strict=False))

    return [
        charts.line(_("Score, run by run"), by_day([entry.score for entry in latest])),
        charts.line(_("Floor reached"), by_day([entry.floor for entry in latest])),
        charts.line(_("Win rate so far"), by_day(rates), "%", (0, 100)),
    ]
