"""A career's sums, kept up to date game by game so that no page has to add them up."""

from collections.abc import Iterable
from datetime import date

from msgspec import Struct, field

WON, LOST, DRAWN, LEFT = "won", "lost", "drawn", "left"
ABORTED = "abort"  # by this host, which costs rating and is no game played
MONTHS_KEPT = 12


class Count(Struct, array_like=True):
    played: int = 0
    won: int = 0

    @property
    def percent(self) -> int:
        return round(100 * self.won / self.played) if self.played else 0


class Tally(Struct):
    total: Count = field(default_factory=Count)
    roles: dict[str, Count] = {}
    camps: dict[str, Count] = {}
    months: dict[str, Count] = {}  # by their first day
    drawn: int = 0
    left: int = 0
    streak: int = 0  # of wins; a draw leaves it as it is
    best_streak: int = 0

    def add(self, outcome: str, role: str, camp: str, day: date) -> None:
        month = day.replace(day=1).isoformat()
        splits = (self.roles, role), (self.camps, camp), (self.months, month)
        for count in (self.total, *(split.setdefault(key, Count()) for split, key in splits)):
            count.played += 1
            count.won += outcome == WON
        self.months = dict(sorted(self.months.items())[-MONTHS_KEPT:])
        self.drawn += outcome == DRAWN
        self.left += outcome == LEFT
        self._extend_streak(outcome)

    def absorb(self, other: "Tally", outcomes: Iterable[str]) -> None:
        """`outcomes` are those of both, in order."""
        pairs = [(self.total, other.total)]
        for split in ("roles", "camps", "months"):
            own, added = getattr(self, split), getattr(other, split)
            pairs += [(own.setdefault(key, Count()), count) for key, count in added.items()]
        for count, more in pairs:
            count.played += more.played
            count.won += more.won
        self.months = dict(sorted(self.months.items())[-MONTHS_KEPT:])
        self.drawn += other.drawn
        self.left += other.left
        self.streak, self.best_streak = 0, max(self.best_streak, other.best_streak)
        for outcome in outcomes:
            self._extend_streak(outcome)

    def _extend_streak(self, outcome: str) -> None:
        if outcome != DRAWN:
            self.streak = self.streak + 1 if outcome == WON else 0
        self.best_streak = max(self.best_streak, self.streak)
