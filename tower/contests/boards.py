"""The kinds of leaderboard, and the key that each has in the table of standings."""

from dataclasses import dataclass, replace
from datetime import date

from django.db.models import QuerySet
from django.urls import reverse

from tower.contests.models import Entry, Standing

DAILY, SEASON, ALL_TIME, ENDLESS = "daily", "season", "all-time", "endless"
DIGEST_SHOWN = 12


@dataclass(frozen=True)
class Leaderboard:
    kind: str
    scope: str
    archetype: str = ""  # empty: every class
    nightmare: int | None = None  # None: every level

    @classmethod
    def of_day(cls, day: date) -> "Leaderboard":
        return cls(DAILY, day.isoformat())

    @classmethod
    def of_season(cls, season_id: int, edition_id: str) -> "Leaderboard":
        return cls(SEASON, f"{season_id}-{edition_id[:DIGEST_SHOWN]}")

    @classmethod
    def of_all_time(cls, edition_id: str, is_endless: bool) -> "Leaderboard":
        return cls(ENDLESS if is_endless else ALL_TIME, edition_id[:DIGEST_SHOWN])

    @classmethod
    def of_entry(cls, entry: Entry) -> "Leaderboard":
        if entry.daily_id:
            return cls.of_day(entry.daily_id)
        return cls.of_all_time(entry.edition_id, entry.is_endless)

    @property
    def key(self) -> str:
        level = "" if self.nightmare is None else self.nightmare
        return f"{self.kind}/{self.scope}/{level}/{self.archetype}"

    @property
    def rows(self) -> QuerySet[Standing]:
        return Standing.objects.filter(board=self.key)

    @property
    def url(self) -> str:
        """Of a day's board, or an all-time one, unfiltered."""
        which = "day" if self.kind == DAILY else "packs"
        return f"{reverse('contests:board', args=[self.kind])}?{which}={self.scope}"

    def filtered(self, archetype: str, nightmare: int | None) -> "Leaderboard":
        """All who play a daily play it at one level, so there that filter has nothing to do."""
        level = None if self.kind == DAILY else nightmare
        return replace(self, archetype=archetype, nightmare=level)

    def showing(self, entry: Entry) -> set["Leaderboard"]:
        """Every choice of filters that lets this run through."""
        return {
            self.filtered(archetype, nightmare)
            for archetype in ("", entry.archetype)
            for nightmare in (None, entry.nightmare)
        }
