from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from rpgrules.engine import limits


class PackQuerySet(models.QuerySet["Pack"]):
    def enabled(self) -> "PackQuerySet":
        """In the order of loading."""
        return self.filter(position__isnull=False).order_by("position")


class Pack(models.Model):
    """One uploaded version of a pack. Its text never changes: a new version is a new row."""

    pack_id = models.CharField("Id", max_length=limits.TEXT_LENGTH)
    source = models.TextField()
    digest = models.CharField(max_length=64, unique=True)
    uploaded_at = models.DateTimeField(pgettext_lazy("rpg", "Uploaded"), auto_now_add=True)
    # Empty while it is not enabled.
    position = models.PositiveIntegerField(pgettext_lazy("rpg", "Load order"), null=True)

    objects = PackQuerySet.as_manager()

    class Meta:
        verbose_name = _("rule pack")
        verbose_name_plural = _("rule packs")
        constraints = [
            models.UniqueConstraint(
                fields=["pack_id"],
                condition=models.Q(position__isnull=False),
                name="one_enabled_version_of_a_pack",
            )
        ]

    def __str__(self) -> str:
        return self.pack_id

    @property
    def is_enabled(self) -> bool:
        return self.position is not None
