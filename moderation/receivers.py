"""What moderation does when an account changes."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.names import name_key
from accounts.services import renaming
from moderation.effects import standing
from moderation.models import Kind


@receiver(renaming)
def refuse_a_name_that_was_reset(user: User, **_signal: Any) -> None:
    taken_away = standing(user, Kind.RESET_NAME).values_list("text", flat=True)
    if name_key(user.name) in map(name_key, taken_away):
        raise ValidationError({"name": _("A moderator reset that name. Please choose another.")})


@receiver(pre_delete, sender=User)
def forget_what_was_theirs(instance: User, **_signal: Any) -> None:
    """The log keeps that something was done, but not to whom."""
    instance.sanctions.update(text="", note="", jpeg=None)
