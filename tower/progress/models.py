"""Progress that lasts between runs. It changes only under `tower.services.lock_runs_of`."""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from msgspec import convert

from tower.models import Edition, Kind, Run
from tower.rules import state

STORED_HEIRLOOMS = 3


class Owned(models.Model):
    """A row of one player's. Each table has its own index that begins with the user."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.pk}"


class Entry(Owned):
    """A finished run in its owner's journal. That it exists says that the run has been settled."""

    run = models.OneToOneField(Run, models.CASCADE, related_name="journal_entry")
    # Copied from the run and its result, so that a journal is filtered and ordered in one table.
    ended_at = models.DateTimeField(_("ended"))
    kind = models.CharField(pgettext_lazy("of a run", "kind"), max_length=10, choices=Kind)
    is_endless = models.BooleanField()
    archetype = models.TextField(pgettext_lazy("tower", "class"))
    ending = models.CharField(_("ending"), max_length=10)
    cause = models.TextField(blank=True)
    nightmare = models.PositiveSmallIntegerField(_("nightmare level"))
    floor = models.PositiveIntegerField(pgettext_lazy("tower", "floor"))
    turns = models.PositiveIntegerField()
    score = models.BigIntegerField(pgettext_lazy("tower", "score"))
    crystals = models.PositiveIntegerField(_("soul crystals"), default=0)
    unlocked = models.PositiveSmallIntegerField(null=True)  # the nightmare level that it opened

    class Meta:
        verbose_name = _("journal entry")
        verbose_name_plural = _("journal entries")
        # It holds all that is filtered or summed, so a long journal is read from the index alone.
        indexes = [
            models.Index(
                fields=[
                    *("user", "-ended_at", "-id", "kind", "is_endless", "archetype", "ending"),
                    *("cause", "nightmare", "floor", "score", "turns", "run"),
                ],
                name="journal_by_time",
            )
        ]

    def __str__(self) -> str:
        return str(self.run_id)


class Climber(models.Model):
    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="climber"
    )
    crystals = models.PositiveIntegerField(_("soul crystals"), default=0)  # the ledger's sum
    talents = models.JSONField(default=list)  # last carried, which the gate ticks again
    lantern = models.CharField(max_length=40, blank=True)
    companion = models.CharField(max_length=40, blank=True)
    # The run from which an heirloom is yet to be chosen. A later one takes its place, or else
    # choices put off would be a store without a limit.
    bequest = models.OneToOneField(Run, models.SET_NULL, null=True, related_name="+")

    class Meta:
        verbose_name = _("climber")
        verbose_name_plural = _("climbers")

    def __str__(self) -> str:
        return str(self.user)


class Reason(models.TextChoices):
    RUN = "run", pgettext_lazy("tower", "run")
    TALENT = "talent", _("Talent")
    LOOK = "look", pgettext_lazy("cosmetic", "Look")


class Line(Owned):
    """One line of the ledger of soul crystals. To own a talent is to have its line."""

    at = models.DateTimeField()
    amount = models.IntegerField(_("soul crystals"))
    balance = models.PositiveIntegerField(_("balance"))
    reason = models.CharField(max_length=10, choices=Reason)
    run = models.OneToOneField(Run, models.SET_NULL, null=True, related_name="+")
    bought = models.TextField(blank=True)

    class Meta:
        verbose_name = _("ledger line")
        verbose_name_plural = _("ledger lines")
        indexes = [models.Index(fields=["user", "-id"], name="ledger_in_order")]
        constraints = [
            models.UniqueConstraint(
                fields=["user", "reason", "bought"],
                condition=~models.Q(bought=""),
                name="bought_once",
            )
        ]

    def __str__(self) -> str:
        return f"{self.amount:+}"


class Heirloom(Owned):
    shelf = models.PositiveSmallIntegerField()
    item = models.JSONField()
    edition = models.ForeignKey(Edition, models.PROTECT)  # names it, should its pack go
    found_in = models.OneToOneField(Run, models.SET_NULL, null=True, related_name="+")
    carried_in = models.OneToOneField(Run, models.SET_NULL, null=True, related_name="+")
    kept_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name = _("heirloom")
        verbose_name_plural = _("heirlooms")
        constraints = [
            models.UniqueConstraint(fields=["user", "shelf"], name="one_heirloom_a_shelf"),
            models.CheckConstraint(
                condition=models.Q(shelf__lt=STORED_HEIRLOOMS), name="three_shelves"
            ),
        ]

    @property
    def piece(self) -> state.Heirloom:
        return convert(self.item, state.Heirloom)


class Feat(Owned):
    """An achievement that a player has."""

    key = models.CharField(max_length=40)
    run = models.ForeignKey(Run, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField()

    class Meta:
        verbose_name = _("achievement")
        verbose_name_plural = _("achievements")
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="achieved_once")]


class Meeting(Owned):
    """A monster, rune, affix or reaction that a player has met, which opens its page."""

    subject = models.TextField()
    run = models.ForeignKey(Run, models.SET_NULL, null=True, related_name="+")  # the first
    at = models.DateTimeField()
    runs = models.PositiveIntegerField(default=1)

    class Meta:
        verbose_name = _("page of lore")
        verbose_name_plural = _("pages of lore")
        constraints = [models.UniqueConstraint(fields=["user", "subject"], name="met_once")]
