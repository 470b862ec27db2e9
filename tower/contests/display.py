"""A daily as pages show it. Templates get these, and never the row that holds the seed."""

from dataclasses import dataclass
from datetime import date, datetime

from django.contrib.auth.models import AnonymousUser
from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from records import paging
from tower import editions, services
from tower.contests import dailies, days
from tower.contests.boards import Leaderboard
from tower.contests.entries import GIVEN_UP
from tower.contests.models import BEST_FIRST, Attempt, Daily, Entry, Verdict
from tower.display.names import Names
from tower.models import Run


@dataclass(frozen=True)
class Challenge:
    day: date
    title: str
    archetype: str
    nightmare: int
    mutators: list[str]
    names: Names

    @classmethod
    def of(cls, daily: Daily, names: Names | None = None) -> "Challenge":
        names = names or Names(editions.book_of(daily.edition_id))
        title = daily.title or " + ".join(map(names.of, daily.mutators)) or _("A plain climb")
        return cls(daily.day, title, daily.archetype, daily.nightmare, daily.mutators, names)

    @property
    def classes(self) -> list[str]:
        return [self.archetype] if self.archetype else list(self.names.book.rules.archetypes)

    @property
    def terms(self) -> list[str]:
        """In a few words each."""
        level = _("Nightmare %(level)s") % {"level": self.nightmare} if self.nightmare else ""
        parts = [self.names.of(self.archetype), level, *map(self.names.of, self.mutators)]
        return [part for part in parts if part and part not in self.title.split(" + ")]


@dataclass(frozen=True)
class Countdown:
    until: datetime

    @property
    def seconds(self) -> int:
        return max(0, int((self.until - timezone.now()).total_seconds()))

    def __str__(self) -> str:
        minutes, seconds = divmod(self.seconds, 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


@dataclass(frozen=True)
class Today:
    """Today's challenge, and where one visitor stands with it."""

    challenge: Challenge
    countdown: Countdown
    is_off: bool
    has_account: bool = False
    has_scouted: bool = False
    first: Attempt | None = None
    streak: int = 0
    under_way: Run | None = None  # of any kind
    attempt_under_way: Attempt | None = None  # today's or an earlier day's

    @property
    def is_on_it(self) -> bool:
        attempt = self.attempt_under_way
        return attempt is not None and attempt.daily_id == self.challenge.day

    @property
    def time_to_finish(self) -> Countdown | None:
        """For yesterday's ranked attempt, while it can still count."""
        attempt = self.attempt_under_way
        if not attempt or not attempt.is_ranked or self.is_on_it:
            return None
        countdown = Countdown(days.deadline(attempt.daily_id))
        return countdown if countdown.seconds else None


def today_for(user: User | AnonymousUser) -> Today:
    daily = dailies.open_days()
    public = Challenge.of(daily), Countdown(days.closes_at(daily.day)), services.is_switched_off()
    if not isinstance(user, User) or user.is_guest:
        return Today(*public)
    mine = Attempt.objects.filter(user=user)
    first = mine.filter(daily=daily, is_first=True).select_related("run__result").first()
    under_way = services.open_run_of(user.pk)
    return Today(
        *public,
        has_account=True,
        has_scouted=dailies.has_scouted(user.pk, daily.day),
        first=first,
        streak=first.streak if first else dailies.streak_before(user.pk, daily.day),
        under_way=under_way,
        attempt_under_way=mine.filter(run=under_way).first() if under_way else None,
    )


def best_streak(user_id: int | None) -> int:
    firsts = Attempt.objects.filter(user=user_id, is_first=True)
    return firsts.aggregate(best=Max("streak"))["best"] or 0


@dataclass(frozen=True)
class Rank:
    """Whether a finished run is ranked, and where or why not."""

    words: str
    place: int | None = None
    board: Leaderboard | None = None


def rank_of(run: Run) -> Rank | None:
    if entry := Entry.objects.filter(run=run).first():
        return _rank_of_entry(entry)
    attempt = Attempt.objects.filter(run=run).first()
    if attempt is None or run.ended_at is None:
        return None
    if not attempt.is_first:
        return Rank(_("Practice: only the day’s first attempt is ranked."))
    if not attempt.is_ranked:
        return Rank(_("Unranked: this host had seen the day’s floors."))
    return Rank(_("Unranked: it ended more than two hours after the day closed."))


def _rank_of_entry(entry: Entry) -> Rank:
    if entry.struck_at:
        return Rank(_("A moderator has taken this run off the boards."))
    if Entry.objects.filter(GIVEN_UP, pk=entry.pk).exists():
        return Rank(_("Not ranked yet: the hall could not replay it, and tries again each day."))
    if entry.verdict != Verdict.VERIFIED:
        reasons = {
            Verdict.PENDING: _("The hall is replaying this run. It will be ranked in a moment."),
            Verdict.FAILED: _("Unranked: it did not replay to the same score."),
            Verdict.OUTDATED: _("Unranked: the rules have changed since it was played."),
        }
        return Rank(reasons[Verdict(entry.verdict)])
    board = Leaderboard.of_entry(entry)
    if (row := board.rows.filter(user=entry.user_id, entry=entry).first()) is None:
        return Rank(_("Verified. The board shows this player’s best run."), board=board)
    place = paging.place_of(row, board.rows, BEST_FIRST)
    if entry.daily_id and entry.place is None:
        return Rank(_("Number %(place)s so far.") % {"place": place}, place, board)
    return Rank(_("Number %(place)s on the board.") % {"place": place}, place, board)
