"""Every change to a program and its token. A token is returned once, and never stored."""

import secrets
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.dispatch import receiver
from django.utils.translation import gettext as _

from accounts import site
from accounts.avatars import BOT_PREFIX
from accounts.codes import fingerprint
from accounts.models import Block, User
from accounts.names import name_key
from accounts.services import announce_standing, refuse_if_muted, sessions_changed, standing_changed
from api.models import Token
from api.tokens import new_token
from lobby.bus import publish_to_user
from lobby.rooms import lifecycle
from lobby.rooms.locking import locked

MOST_PROGRAMS = 10


@transaction.atomic
def create(owner: User, name: str) -> tuple[User, str]:
    """It has no password, and takes nobody's name away. It starts under its owner's sanctions."""
    owner = User.objects.select_for_update(no_key=True).get(pk=owner.pk)
    names = list(owner.programs.values_list("name", flat=True))
    if len(names) >= MOST_PROGRAMS:
        message = _("You can have %(count)d bots at most. Delete one first.")
        raise ValidationError(message % {"count": MOST_PROGRAMS})
    if name_key(name) in map(name_key, names):
        raise ValidationError(_("You already have a bot of that name."))
    site.refuse_blocked_words(name)
    refuse_if_muted(owner)
    program = User(
        name=name,
        username=secrets.token_hex(45),
        avatar=f"{BOT_PREFIX}{100 + secrets.randbelow(900)}",
        owner=owner,
        muted_until=owner.muted_until,
        banned_until=owner.banned_until,
    )
    program.set_unusable_password()
    program.save()
    for blocker in Block.objects.filter(blocked=owner).values_list("user", flat=True):
        announce_standing(blocker)
    return program, issue_token(program)


@transaction.atomic
def issue_token(program: User) -> str:
    """Any earlier token is revoked."""
    revoke(program)
    token = new_token()
    Token.objects.update_or_create({"fingerprint": fingerprint(token)}, program=program)
    return token


@transaction.atomic
def revoke(program: User) -> None:
    """The bot leaves its rooms too, so it gets no more updates even if its socket stays open."""
    for room_id in list(program.memberships.order_by("room").values_list("room", flat=True)):
        with locked(room_id) as table:
            if member := table.member_of(program.pk):
                lifecycle.leave(table, member)
    Token.objects.filter(program=program).delete()
    announce_standing(program.pk)


@receiver(standing_changed)
def tell_programs(user_id: int, **_signal: Any) -> None:
    """When an account changes, its programs' sockets check their tokens again."""
    for program_id in User.objects.filter(owner=user_id).values_list("pk", flat=True):
        publish_to_user(program_id)


@receiver(sessions_changed)
def notice_deactivation(user: User, **_signal: Any) -> None:
    if not user.is_active:
        tell_programs(user.pk)
