"""When an account changes, its programs' sockets check their tokens again."""

from typing import Any

from django.dispatch import receiver

from accounts.models import User
from accounts.services import sessions_changed, standing_changed
from lobby.bus import publish_to_user


@receiver(standing_changed)
def tell_programs(user_id: int, **_signal: Any) -> None:
    for program_id in User.objects.filter(owner=user_id).values_list("pk", flat=True):
        publish_to_user(program_id)


@receiver(sessions_changed)
def notice_deactivation(user: User, **_signal: Any) -> None:
    if not user.is_active:
        tell_programs(user.pk)
