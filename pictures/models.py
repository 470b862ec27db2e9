"""Every drawn picture. Any may be deleted, since it is drawn again when it is next asked for."""

from django.db import models


class Album(models.Model):
    """Pictures that are drawn together: a recap's pages, or a single preview or result card."""

    subject = models.UUIDField()  # a match or a run
    name = models.CharField(max_length=40)  # which of the subject's albums it is
    language = models.CharField(max_length=10)
    digest = models.CharField(max_length=16, blank=True)  # of what a single picture shows
    ordered_at = models.DateTimeField()
    is_done = models.BooleanField(default=False)

    class Meta:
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
