from django.db import models
from django.utils.translation import gettext_lazy as _

from lobby.models import Match


class Preview(models.Model):
    """The picture that chat apps show beside a match's link."""

    match = models.ForeignKey(
        Match, models.CASCADE, related_name="previews", db_index=False, verbose_name=_("match")
    )
    language = models.CharField(_("language"), max_length=10)
    fingerprint = models.CharField(max_length=64)  # of what it shows, since names change
    png = models.BinaryField()

    class Meta:
        verbose_name = _("link preview")
        verbose_name_plural = _("link previews")
        constraints = [models.UniqueConstraint(fields=["match", "language"], name="one_preview")]

    def __str__(self) -> str:
        return f"{self.match_id} {self.language}"
