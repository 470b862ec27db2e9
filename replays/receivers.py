from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import User
from lobby.signals import face_withdrawn
from replays.models import Preview


@receiver(pre_delete, sender=User)
def drop_pictures_with_their_name(instance: User, **_signal: Any) -> None:
    Preview.objects.filter(match__players__user=instance).delete()


@receiver(face_withdrawn)
def drop_pictures_with_their_old_name(user: User, **_signal: Any) -> None:
    drop_pictures_with_their_name(user)
