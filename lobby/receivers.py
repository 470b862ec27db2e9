"""What rooms do when an account changes."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.db.models.signals import post_delete, pre_delete
from django.dispatch import receiver
from django.utils.translation import gettext as _
from msgspec import to_builtins

from accounts.models import User
from accounts.photos import avatar_changed
from accounts.services import renaming, sessions_changed, standing_changed
from lobby.bus import publish, publish_to_user
from lobby.display.faces import gone_face
from lobby.matches import albums
from lobby.models import ChatLine, Match, Member, Room
from lobby.rooms import lifecycle
from lobby.rooms.locking import locked
from pictures import store

post_delete.connect(store.delete_with_subject, Match)


def _rooms_of(user: User) -> list[Room]:
    return list(Room.objects.filter(members__user=user).order_by("pk"))


@receiver(renaming)
def check_and_show_new_name(user: User, **_signal: Any) -> None:
    for room in _rooms_of(user):
        with locked(room.pk):
            if user.is_guest and lifecycle.name_is_used(room, user):
                message = _("Someone in room %(code)s has that name. Please choose another.")
                raise ValidationError({"name": message % {"code": room.code}})


@receiver(avatar_changed)
def show_new_avatar(user: User, is_removed: bool, **_signal: Any) -> None:
    for room in _rooms_of(user):
        with locked(room.pk):
            pass  # a new version makes its pages look again
    if is_removed:
        albums.delete_those_showing(user)


@receiver(sessions_changed)
def check_sockets_again(user: User, **_signal: Any) -> None:
    for room in _rooms_of(user):
        publish(room.pk, "sign_in_again", user=user.pk)


@receiver(standing_changed)
def tell_sockets(user_id: int, **_signal: Any) -> None:
    publish_to_user(user_id)


@receiver(pre_delete, sender=User)
def leave_every_room(instance: User, **_signal: Any) -> None:
    if instance.owner_id:  # who may be going too, and rooms are locked before all else
        kin = Member.objects.filter(Q(user=instance.owner_id) | Q(user__owner=instance.owner_id))
        list(Room.objects.filter(pk__in=kin.values("room")).order_by("pk").select_for_update())
    for room_id in _rooms_naming(instance):
        with locked(room_id) as table:
            table.room.redactions += 1  # so that open pages read their chat afresh
            if member := table.member_of(instance.pk):
                lifecycle.leave(table, member)
    _take_name_off_chat(instance)
    albums.delete_those_showing(instance)


def _rooms_naming(user: User) -> list[int]:
    is_named = (
        Q(pk__in=user.memberships.values("room"))
        | Q(pk__in=user.chat_lines.values("room"))
        | Q(match__in=user.plays.values("match"))
    )
    named = Room.objects.filter(is_named, closed_at=None).order_by("pk")
    return list(named.values_list("pk", flat=True))


def _take_name_off_chat(user: User) -> None:
    """This also frees the notices of their leaving, which the deletion has not collected."""
    lines = ChatLine.objects.filter(user=user)
    for seat in set(lines.values_list("face__seat", flat=True)) - {None}:
        lines.filter(face__seat=seat).update(
            face=to_builtins(gone_face(seat, user.is_program)), user=None
        )
    lines.update(face=to_builtins(gone_face(None, user.is_program)), user=None)
