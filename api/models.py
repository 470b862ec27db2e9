from django.db import models
from django.utils import timezone

from accounts.models import User


class Token(models.Model):
    """What is kept of a program's token. Revoking deletes the row."""

    program = models.OneToOneField(User, models.CASCADE, related_name="token")
    fingerprint = models.CharField(max_length=64, unique=True)
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"token of {self.program_id}"
