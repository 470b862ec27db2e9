"""The Tower's section of a profile."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import Any

from django.db.models import Count, Max
from django.http import HttpRequest
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from accounts.models import User
from records import charts
from tower import access, editions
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
    nightmare: int = 0  # the highest that was won

    @property
    def rate(self) -> int:
        return round(100 * self.won / self.played) if self.played else 0

    def add(self, group: Mapping[str, Any]) -> None:
        self.played += group["runs"]
        self.score, self.floor = max(self.score, group["best"]), max(self.floor, group["highest"])
        if group["ending"] == "victory":
            self.won += group["runs"]
            self.nightmare = max(self.nightmare, group["hardest"])


def section(request: HttpRequest, owner: User) -> dict[str, Any] | None:
    """Left out: chosen seeds, runs given up in the camp, and a daily that is still open."""
    sealed = access.sealed_runs_of(owner.pk)
    counted = Entry.objects.filter(user=owner, floor__gt=0).exclude(run__in=sealed)
    counted = counted.exclude(kind=Kind.SEEDED)
    climbs = counted.filter(is_endless=False).order_by("ended_at", "id")
    wins = [ending == "victory" for ending in climbs.values_list("ending", flat=True)]
    if not wins:
        return None
    total, endless, by_class = Tally(), Tally(), defaultdict[str, Tally](Tally)
    groups = counted.values("archetype", "ending", "is_endless").annotate(
        runs=Count("id"), best=Max("score"), highest=Max("floor"), hardest=Max("nightmare")
    )
    for group in groups:
        for tally in (endless,) if group["is_endless"] else (total, by_class[group["archetype"]]):
            tally.add(group)
    streaks = [len(list(alike)) * is_won for is_won, alike in groupby(wins)]
    latest = climbs.reverse().only("ended_at", "score", "floor")
    feats = Feat.objects.filter(user=owner).exclude(run__in=sealed).order_by("at", "id")
    return {
        "names": Names(editions.current_book()),
        "total": total,
        "endless": endless,
        "classes": sorted(by_class.items(), key=lambda item: -item[1].played),
        "streak": streaks[-1],
        "best_streak": max(streaks),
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
