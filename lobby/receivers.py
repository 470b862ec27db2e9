"""What rooms do when an account changes."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.services import renaming, sessions_changed
from lobby.live.bus import publish
from lobby.models import Room
from lobby.services import rooms
from lobby.services.locking import locked


def _rooms_of(user: User) -> list[Room]:
    return list(Room.objects.filter(members__user=user).order_by("pk"))


@receiver(renaming)
def check_and_show_new_name(user: User, **_signal: Any) -> None:
    for room in _rooms_of(user):
        with locked(room.pk):
            if user.is_guest and rooms.name_is_used(room, user):
                message = _("Someone in room %(code)s has that name. Please choose another.")
                raise ValidationError({"name": message % {"code": room.code}})


@receiver(sessions_changed)
def check_sockets_again(user: User, **_signal: Any) -> None:
    for room in _rooms_of(user):
        publish(room.pk, "sign_in_again", user=user.pk)


@receiver(pre_delete, sender=User)
def leave_every_room(instance: User, **_signal: Any) -> None:
    for room in _rooms_of(instance):
        with locked(room.pk) as table:
            if member := table.member_of(instance.pk):
                rooms.leave(table, member)
    instance.chat_lines.update(user=None)  # the notices just written are not yet collected
