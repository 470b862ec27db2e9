import uuid

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from lobby.sharing import BaseShare, Shareable


class Edition(models.Model):
    """The site's own packs at some time, copied so that a run outlives any change to them."""

    digest = models.CharField(max_length=64, primary_key=True)
    packs = models.JSONField()  # each one's id and text, in the order of loading

    class Meta:
        verbose_name = _("edition of the rule packs")
        verbose_name_plural = _("editions of the rule packs")

    def __str__(self) -> str:
        return ", ".join(id for id, _source in self.packs) or "—"


class Kind(models.TextChoices):
    """Where a run's seed came from. An endless run is of its victory's kind."""

    PLAIN = "plain", pgettext_lazy("kind of run", "Ordinary")
    DAILY = "daily", pgettext_lazy("kind of run", "Daily")  # neither brings nor keeps an heirloom
    SEEDED = "seeded", pgettext_lazy("kind of run", "Chosen seed")  # unranked, and earns nothing


class Run(Shareable):
    """Its seed, secret and snapshot tell what fog hides, so no page may show them."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="runs", verbose_name=_("user")
    )
    edition = models.ForeignKey(Edition, models.PROTECT, verbose_name=_("rule packs"))
    # The victory from which an endless run goes on.
    after = models.OneToOneField("self", models.CASCADE, null=True, related_name="sequel")
    options = models.JSONField()
    seed = models.BigIntegerField()
    secret = models.BigIntegerField()
    kind = models.CharField(
        pgettext_lazy("of a run", "kind"), max_length=10, choices=Kind, default=Kind.PLAIN
    )
    format = models.PositiveSmallIntegerField()
    snapshot = models.BinaryField()
    number = models.PositiveIntegerField(_("moves"), default=0)  # of its last Step
    started_at = models.DateTimeField(_("started"), auto_now_add=True)
    ended_at = models.DateTimeField(_("ended"), null=True)
    # An error has stopped it since its last move, so its player may set it aside and begin another.
    has_failed = models.BooleanField(default=False, db_default=False)
    is_set_aside = models.BooleanField(default=False, db_default=False)

    class Meta:
        verbose_name = pgettext_lazy("tower", "run")
        verbose_name_plural = pgettext_lazy("tower", "runs")
        constraints = [
            models.UniqueConstraint(
                fields=["user"],
                condition=models.Q(ended_at=None, is_set_aside=False),
                name="one_run_at_a_time",
            )
        ]

    def __str__(self) -> str:
        return str(self.id)

    def get_absolute_url(self) -> str:
        return reverse("tower:play", args=[self.id])


class Share(BaseShare):
    """A finished run that its player has opened to all who have the link."""

    run = models.OneToOneField(Run, models.CASCADE, primary_key=True, related_name="share")


class Step(models.Model):
    """One row of a run's journal. Number 0 is its beginning, and has no intent."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="steps", db_index=False)
    number = models.PositiveIntegerField()
    intent = models.BinaryField()
    reply = models.BinaryField()  # compressed
    change = models.BinaryField()  # the snapshot, compressed against the one before
    format = models.PositiveSmallIntegerField()
    rules_version = models.CharField(max_length=20)
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name = _("move of a run")
        verbose_name_plural = _("moves of runs")
        constraints = [models.UniqueConstraint(fields=["run", "number"], name="one_step_a_number")]

    def __str__(self) -> str:
        return f"{self.run_id} · {self.number}"


class Result(models.Model):
    """How a run ended."""

    run = models.OneToOneField(Run, models.CASCADE, primary_key=True, related_name="result")
    ending = models.CharField(_("ending"), max_length=10)
    archetype = models.TextField(pgettext_lazy("tower", "class"))
    nightmare = models.PositiveSmallIntegerField(_("nightmare level"))
    is_endless = models.BooleanField()
    floor = models.PositiveIntegerField(pgettext_lazy("tower", "floor"))
    kills = models.PositiveIntegerField()
    turns = models.PositiveIntegerField()
    score = models.BigIntegerField(pgettext_lazy("tower", "score"))
    cause = models.TextField(blank=True)
    outcome = models.JSONField()  # the whole Outcome, with the build and the tally

    class Meta:
        verbose_name = _("result of a run")
        verbose_name_plural = _("results of runs")

    def __str__(self) -> str:
        return str(self.run_id)
