"""Every drawn picture. Any may be deleted, since it is drawn again when it is next asked for."""

from django.db import models
from django.utils.translation import gettext_lazy as _


class Album(models.Model):
    """Pictures that are drawn together: a recap's pages, or a single preview or result card."""

    subject = models.UUIDField(_("match or run"))
    name = models.CharField(_("album"), max_length=40)  # which of the subject's albums it is
    language = models.CharField(_("language"), max_length=10)
    digest = models.CharField(max_length=16, blank=True)  # of what a single picture shows
    ordered_at = models.DateTimeField()
    is_done = models.BooleanField(default=False)

    class Meta:
        verbose_name = _("album of pictures")
        verbose_name_plural = _("albums of pictures")
        constraints = [
            models.UniqueConstraint(fields=["subject", "name", "language"], name="one_album")
        ]

    def __str__(self) -> str:
        return f"{self.subject} {self.name} {self.language}"


class Picture(models.Model):
    album = models.ForeignKey(Album, models.CASCADE, related_name="pictures")
    page = models.PositiveSmallIntegerField(default=1)
    png = models.BinaryField()

    def __str__(self) -> str:
        return f"page {self.page} of album {self.album_id}"
