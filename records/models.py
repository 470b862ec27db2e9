from datetime import date, datetime, time, timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from msgspec import convert

from accounts.models import User
from lobby.games import title_of
from lobby.models import Match
from records import elo
from records.tallies import Tally


def midnight(day: date) -> datetime:
    """When a day begins in the site's time zone."""
    return datetime.combine(day, time(), timezone.get_default_timezone())


class Ledger(models.Model):
    """A single row. It is the lock for all records and seasons, and is taken after a room's."""

    has_backlog = models.BooleanField(_("matches wait for their records"), default=False)

    class Meta:
        verbose_name = _("state of the records")
        verbose_name_plural = _("state of the records")

    def __str__(self) -> str:
        return str(self._meta.verbose_name)


class Season(models.Model):
    """Whole days in the site's time zone. No two seasons share a day."""

    name = models.CharField(_("name"), max_length=24, blank=True)
    first_day = models.DateField(_("first day"), unique=True)
    last_day = models.DateField(_("last day"))
    # The last day that it had, while a later season cuts it short.
    uncut_last_day = models.DateField(null=True, editable=False)
    closed_at = models.DateTimeField(_("closed"), null=True)

    class Meta:
        ordering = ["-first_day"]
        verbose_name = _("season")
        verbose_name_plural = _("seasons")

    def __str__(self) -> str:
        """Its name, or else a label that reads the same in every language."""
        if self.name:
            return self.name
        first, last = self.first_day, self.last_day
        is_whole_months = first.day == (last + timedelta(days=1)).day == 1
        if is_whole_months and first.month % 3 == 1 and 89 <= (last - first).days <= 91:
            return f"{first.year} Q{first.month // 3 + 1}"
        return f"{first.year}.{first.month}.{first.day}–{last.month}.{last.day}"

    @property
    def starts_at(self) -> datetime:
        return midnight(self.first_day)

    @property
    def ends_at(self) -> datetime:
        return midnight(self.last_day + timedelta(days=1))


class Award(models.Model):
    """A title that someone has earned."""

    user = models.ForeignKey(User, models.CASCADE, related_name="awards", verbose_name=_("user"))
    key = models.CharField(_("earned title"), max_length=60)
    season = models.ForeignKey(
        Season, models.PROTECT, null=True, related_name="+", verbose_name=_("season")
    )
    granted_at = models.DateTimeField(_("earned"), default=timezone.now)

    class Meta:
        verbose_name = _("earned title")
        verbose_name_plural = _("earned titles")
        constraints = [
            models.UniqueConstraint(fields=["user", "key", "season"], name="title_once_a_season"),
            models.UniqueConstraint(
                fields=["user", "key"], condition=models.Q(season=None), name="title_once"
            ),
        ]

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.pk}"

    @property
    def code(self) -> str:
        """As it stands in `User.title`, so that a list of people needs no query for titles."""
        return f"{self.key}:{self.season}" if self.season else self.key


class Career(models.Model):
    """Someone's games of one kind. It outlives the account, since others' ratings rest on it."""

    user = models.ForeignKey(
        User, models.SET_NULL, null=True, related_name="careers", verbose_name=_("user")
    )
    game = models.CharField(_("game"), max_length=30)
    with_bots = models.BooleanField(_("with bots"))
    sums = models.JSONField(default=dict)
    rating = models.IntegerField(_("rating"), null=True)  # from the first rated game on
    best_rating = models.IntegerField(_("best rating"), null=True)
    rated_games = models.PositiveIntegerField(_("rated games"), default=0)

    class Meta:
        verbose_name = _("career")
        verbose_name_plural = _("careers")
        constraints = [
            models.UniqueConstraint(fields=["user", "game", "with_bots"], name="one_career")
        ]
        indexes = [
            models.Index(
                fields=["game", "-rating", "id", "user"],
                condition=models.Q(rating__isnull=False, user__isnull=False),
                name="all_time_board",
            )
        ]

    def __str__(self) -> str:
        return f"{self.user or '—'} · {title_of(self.game)}"

    @property
    def tally(self) -> Tally:
        return convert(self.sums, Tally)

    @property
    def skill(self) -> elo.Skill:
        return elo.Skill() if self.rating is None else elo.Skill(self.rating, self.rated_games)

    @property
    def is_provisional(self) -> bool:
        return self.rated_games < elo.PROVISIONAL_GAMES

    def take(self, change: elo.Change) -> None:
        self.best_rating = max(change.after, self.best_rating or change.after)
        self.rating = change.after
        self.rated_games += 1


class MatchRecord(models.Model):
    """A finished match, entered once. Ratings follow the order of these rows' ids."""

    class Unrated(models.TextChoices):
        BOTS = "bots", _("Not rated: bots were dealt in.")
        GUESTS = "guests", _("Not rated: not everyone had an account.")
        RESUMED = "resumed", _("Not rated: it was left unfinished, and resumed later.")
        REMOVAL = "removal", _("Not rated: a player was removed, or lost their seat in a pause.")

    match = models.OneToOneField(
        Match, models.SET_NULL, null=True, related_name="record", verbose_name=_("match")
    )
    game = models.CharField(_("game"), max_length=30)
    ended_at = models.DateTimeField(_("ended"))
    ending = models.CharField(_("ending"), max_length=30)
    unrated = models.CharField(_("why not rated"), max_length=10, blank=True, choices=Unrated)
    # The rest is for rated matches.
    board = models.CharField(_("line-up"), max_length=255, blank=True)
    endings = models.JSONField(default=list)  # (name, elo.Ending) in order, which jsonb would lose
    season = models.ForeignKey(
        Season, models.PROTECT, null=True, related_name="+", verbose_name=_("season")
    )

    class Meta:
        verbose_name = _("match record")
        verbose_name_plural = _("match records")

    def __str__(self) -> str:
        return f"{title_of(self.game)} {self.ended_at:%Y-%m-%d %H:%M}"

    @property
    def possible_endings(self) -> dict[str, elo.Ending]:
        return dict(convert(self.endings, list[tuple[str, elo.Ending]]))


class Result(models.Model):
    """How a match went for someone who was dealt into it."""

    record = models.ForeignKey(
        MatchRecord, models.CASCADE, related_name="results", db_index=False, verbose_name=_("match")
    )
    career = models.ForeignKey(
        Career, models.PROTECT, related_name="results", db_index=False, verbose_name=_("career")
    )
    seat = models.PositiveSmallIntegerField(_("seat"))
    role = models.CharField(_("role"), max_length=30)
    outcome = models.CharField(_("outcome"), max_length=5)  # as in `tallies`
    working = models.JSONField(_("rating change"), null=True)  # an elo.Change

    class Meta:
        verbose_name = _("result")
        verbose_name_plural = _("results")
        constraints = [models.UniqueConstraint(fields=["record", "seat"], name="one_result")]
        indexes = [models.Index(fields=["career", "-record"], name="results_by_career")]

    def __str__(self) -> str:
        return f"{self.record} · {self.seat}"

    @property
    def change(self) -> elo.Change | None:
        return convert(self.working, elo.Change | None)


class BoardBias(models.Model):
    """How much a line-up of cards favours each ending, as learned from rated matches."""

    game = models.CharField(_("game"), max_length=30)
    board = models.CharField(_("line-up"), max_length=255)
    learned = models.JSONField(_("bias and evidence, by ending"), default=dict)

    class Meta:
        verbose_name = _("line-up bias")
        verbose_name_plural = _("line-up biases")
        constraints = [models.UniqueConstraint(fields=["game", "board"], name="one_bias")]

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.pk}"

    @property
    def biases(self) -> dict[str, elo.Bias]:
        return convert(self.learned, dict[str, elo.Bias])


class SeasonScore(models.Model):
    """A row of a season's board. Once it has a place, nothing changes it."""

    season = models.ForeignKey(
        Season, models.PROTECT, related_name="scores", db_index=False, verbose_name=_("season")
    )
    game = models.CharField(_("game"), max_length=30)
    user = models.ForeignKey(
        User, models.SET_NULL, null=True, related_name="season_scores", verbose_name=_("user")
    )
    points = models.IntegerField(_("season points"), default=0)
    games = models.PositiveIntegerField(_("rated games"), default=0)
    place = models.PositiveIntegerField(_("final place"), null=True)

    class Meta:
        verbose_name = _("season score")
        verbose_name_plural = _("season scores")
        constraints = [
            models.UniqueConstraint(fields=["user", "season", "game"], name="one_season_score")
        ]
        indexes = [models.Index(fields=["season", "game", "-points", "id"], name="season_board")]

    def __str__(self) -> str:
        return f"{self.user or '—'} · {title_of(self.game)} · {self.season}"
