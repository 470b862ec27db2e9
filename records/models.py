from datetime import date, datetime, time, timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User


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
        if first.day == 1 and first.month % 3 == 1 and (last - first).days < 92:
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
    key = models.CharField(_("title"), max_length=60)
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
        return self.code

    @property
    def code(self) -> str:
        """As it stands in `User.title`, so that a list of people needs no query for titles."""
        return f"{self.key}:{self.season}" if self.season else self.key
