from datetime import date

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from records.models import Season
from tower.models import Edition, Run

LONGEST_TITLE = 40
BEST_FIRST = ("-score", "turns", "ended_at", "pk")


class Terms(models.Model):
    """The settings of a daily challenge that a host may choose."""

    title = models.CharField(pgettext_lazy("daily", "title"), max_length=LONGEST_TITLE, blank=True)
    archetype = models.TextField(pgettext_lazy("tower", "class"), blank=True)  # empty: any
    nightmare = models.PositiveSmallIntegerField(_("nightmare level"), default=0)
    mutators = models.JSONField(_("mutators"), default=list, blank=True)

    class Meta:
        abstract = True


class Plan(Terms):
    """A host's terms for one day, or for that weekday. One day's plan comes before a series."""

    first_day = models.DateField(pgettext_lazy("daily", "first day"))
    # Of a series.
    last_day = models.DateField(pgettext_lazy("daily", "last day"), null=True, blank=True)
    is_weekly = models.BooleanField(pgettext_lazy("daily", "weekly"), default=False)
    skipped = models.JSONField(_("cancelled days"), default=list, blank=True)
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        verbose_name=_("user"),
    )

    class Meta:
        verbose_name = _("scheduled challenge")
        verbose_name_plural = _("scheduled challenges")
        constraints = [
            models.UniqueConstraint(
                fields=["first_day"], condition=models.Q(is_weekly=False), name="one_plan_a_day"
            )
        ]

    def __str__(self) -> str:
        return f"{self.first_day} {self.title}"

    def falls_on(self, day: date) -> bool:
        if not self.is_weekly:
            return day == self.first_day
        is_within = self.first_day <= day <= (self.last_day or date.max)
        is_its_weekday = day.weekday() == self.first_day.weekday()
        return is_within and is_its_weekday and day.isoformat() not in self.skipped


class Daily(Terms):
    """A day as it opened. No later change to plans, packs or the site's secret reaches it."""

    day = models.DateField(pgettext_lazy("daily", "day"), primary_key=True)
    seed = models.BigIntegerField()
    edition = models.ForeignKey(
        Edition, models.PROTECT, related_name="+", verbose_name=_("rule packs")
    )
    season = models.ForeignKey(
        Season, models.PROTECT, related_name="+", verbose_name=pgettext_lazy("daily", "season")
    )
    was_missed = models.BooleanField(_("the hall was down"), default=False)
    settled_at = models.DateTimeField(pgettext_lazy("daily", "settled"), null=True)

    class Meta:
        verbose_name = _("daily challenge")
        verbose_name_plural = _("daily challenges")

    def __str__(self) -> str:
        return self.day.isoformat()

    def get_absolute_url(self) -> str:
        return f"{reverse('contests:board', args=['daily'])}?day={self}"


class Scouting(models.Model):
    """A host has seen a day's floors."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", verbose_name=_("user")
    )
    day = models.DateField(pgettext_lazy("daily", "day"))

    class Meta:
        verbose_name = _("look at a day’s floors")
        verbose_name_plural = _("looks at a day’s floors")
        constraints = [models.UniqueConstraint(fields=["user", "day"], name="one_scouting_a_day")]

    def __str__(self) -> str:
        return f"{self.user} · {self.day}"


class Attempt(models.Model):
    """A run of a daily."""

    run = models.OneToOneField(Run, models.CASCADE, primary_key=True, related_name="attempt")
    daily = models.ForeignKey(Daily, models.PROTECT, verbose_name=_("daily challenge"))
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", verbose_name=_("user")
    )
    is_first = models.BooleanField(_("first attempt"))
    is_ranked = models.BooleanField(pgettext_lazy("daily", "ranked"))  # if it ends in time
    streak = models.PositiveIntegerField(pgettext_lazy("daily", "streak"))

    class Meta:
        verbose_name = _("daily attempt")
        verbose_name_plural = _("daily attempts")
        constraints = [
            models.UniqueConstraint(
                fields=["user", "daily"],
                condition=models.Q(is_first=True),
                name="one_first_attempt",
            )
        ]

    def __str__(self) -> str:
        return str(self.run_id)

    def get_absolute_url(self) -> str:
        return reverse("contests:card", args=[self.run_id])


class Figures(models.Model):
    """The columns that a board sorts by and shows."""

    score = models.BigIntegerField(pgettext_lazy("tower", "score"))
    turns = models.PositiveIntegerField()
    ended_at = models.DateTimeField(_("ended"))
    archetype = models.TextField(pgettext_lazy("tower", "class"))
    nightmare = models.PositiveSmallIntegerField(_("nightmare level"))
    floor = models.PositiveIntegerField(pgettext_lazy("tower", "floor"))
    is_victory = models.BooleanField()

    class Meta:
        abstract = True


class Verdict(models.TextChoices):
    PENDING = "pending", pgettext_lazy("verdict", "Being checked")
    VERIFIED = "verified", pgettext_lazy("verdict", "Verified")
    FAILED = "failed", pgettext_lazy("verdict", "Does not replay")
    OUTDATED = "outdated", pgettext_lazy("verdict", "Played under older rules")


class Entry(Figures):
    """A finished run that may be ranked, once it has been replayed."""

    run = models.OneToOneField(Run, models.CASCADE, primary_key=True, related_name="entry")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", verbose_name=_("user")
    )
    edition = models.ForeignKey(
        Edition, models.PROTECT, related_name="+", db_index=False, verbose_name=_("rule packs")
    )
    daily = models.ForeignKey(
        Daily, models.PROTECT, null=True, db_index=False, verbose_name=_("daily challenge")
    )
    is_endless = models.BooleanField(default=False)
    verdict = models.CharField(
        pgettext_lazy("tower", "verdict"), max_length=10, choices=Verdict, default=Verdict.PENDING
    )
    ordered_at = models.DateTimeField(null=True)  # when its replay was last asked for
    tries = models.PositiveSmallIntegerField(default=0)  # of a replay that reached no verdict
    struck_at = models.DateTimeField(pgettext_lazy("tower", "struck"), null=True)
    # On its daily's board, once the day is settled.
    place = models.PositiveIntegerField(pgettext_lazy("daily", "place"), null=True)

    class Meta:
        verbose_name = _("run for the boards")
        verbose_name_plural = _("runs for the boards")
        indexes = [
            models.Index(fields=["daily", "place"]),
            models.Index(
                fields=["ordered_at"], condition=models.Q(verdict="pending"), name="pending_entries"
            ),
        ]

    def __str__(self) -> str:
        return str(self.run_id)

    @property
    def is_ranked(self) -> bool:
        return self.verdict == Verdict.VERIFIED and self.struck_at is None


class Standing(Figures):
    """A player's row on one board. Each choice of filters is a board of its own.

    A season's row has points as its score, and the run of its best placing. On a frozen board a
    row outlives its player's account.
    """

    board = models.TextField(pgettext_lazy("tower", "board"))  # a `boards.Leaderboard.key`
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        db_index=False,
        verbose_name=_("user"),
    )
    entry = models.ForeignKey(Entry, models.SET_NULL, null=True, related_name="standings")
    daily = models.ForeignKey(Daily, models.PROTECT, null=True, related_name="+")
    season = models.ForeignKey(Season, models.PROTECT, null=True, related_name="+")
    placings = models.PositiveSmallIntegerField(default=0)  # that count for its season

    class Meta:
        verbose_name = _("row of a Tower board")
        verbose_name_plural = _("rows of the Tower’s boards")
        constraints = [models.UniqueConstraint(fields=["user", "board"], name="one_row_a_player")]
        indexes = [models.Index(fields=["board", "-score", "turns", "ended_at", "id"])]

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.pk}"
