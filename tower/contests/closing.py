"""Gives out places when a day ends, and titles when a season does."""

from collections import Counter
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from records import ledger, titles
from records.models import Season
from tower.contests import days, standings
from tower.contests.boards import Leaderboard
from tower.contests.models import BEST_FIRST, Attempt, Daily, Entry, Verdict

COMMITTING = timedelta(seconds=20)  # for a run that ended just before the deadline

# By the last place that earns each.
TITLES = {
    1: ("tower.season_first", _("Lord of the Tower"), _("Come first in a season of the Tower.")),
    3: (
        "tower.season_podium",
        _("Warden of the Tower"),
        _("Come second or third in a season of the Tower."),
    ),
    10: (
        "tower.season_top_ten",
        _("Lamplighter of the Tower"),
        _("Come fourth to tenth in a season of the Tower."),
    ),
}


def settle_days() -> None:
    """Gives out the places of each day that is past its deadline and has no run left to check."""
    unsettled = Daily.objects.filter(settled_at=None, day__lt=days.first_secret_day())
    for day in list(unsettled.order_by("day").values_list("day", flat=True)):
        if timezone.now() < days.deadline(day) + COMMITTING:
            return
        with ledger.locked():
            if Entry.objects.filter(daily=day, verdict=Verdict.PENDING).exists():
                continue
            if unsettled.filter(day=day).update(settled_at=timezone.now()):
                standings.give_places(Daily.objects.get(day=day))


def awaits_a_day(season: Season) -> bool:
    """Whether a daily of the season is unsettled. Runs that end after midnight still count."""
    unsettled = Daily.objects.filter(season=season, settled_at=None)
    return Attempt.objects.filter(daily__in=unsettled, is_ranked=True).exists()


def main_edition(season: Season) -> str | None:
    """The packs that most of a season's dailies had; of equals, the latest."""
    dailies = Daily.objects.filter(season=season, was_missed=False).order_by("-day")
    editions = Counter(dailies.values_list("edition", flat=True))
    return max(editions, key=editions.__getitem__, default=None)


def give_titles(season: Season, **_signal: object) -> None:
    """Only the main edition's board counts, so a pack tried for a day makes no second winner."""
    if (edition_id := main_edition(season)) is None:
        return
    rows = Leaderboard.of_season(season.pk, edition_id).rows.order_by(*BEST_FIRST)
    for place, user_id in enumerate(rows.values_list("user", flat=True)[: max(TITLES)], 1):
        key = next(key for last, (key, *_texts) in TITLES.items() if place <= last)
        if user_id:
            titles.grant(user_id, key, season)
