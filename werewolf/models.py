from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models import User


class SavedBoard(models.Model):
    owner = models.ForeignKey(User, models.CASCADE, related_name="werewolf_boards")
    name = models.CharField(_("Name of the board"), max_length=40)
    cards = models.CharField(max_length=300)

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["owner", "name"], name="one_board_a_name")]

    def __str__(self) -> str:
        return self.name
