from django.db import models


class Arrival(models.Model):
    """A guest or an account was made. It names neither them nor, readably, their address."""

    address_digest = models.CharField(max_length=64)
    at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["address_digest", "at"], name="arrivals_by_address")]

    def __str__(self) -> str:
        return str(self.at)


class Tidying(models.Model):
    """A single row: when what is past its retention was last deleted."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.at)
