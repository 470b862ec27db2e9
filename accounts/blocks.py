"""Blocking someone hides what they write, for the blocker alone."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Block, User
from accounts.services import announce_standing

MOST_BLOCKS = 500


def blocked_by(user_id: int | None) -> frozenset[int]:
    """With their programs, through which they could otherwise speak."""
    if user_id is None:
        return frozenset()
    pairs = Block.objects.filter(user=user_id).values_list("blocked", "blocked__programs")
    return frozenset(pk for pair in pairs for pk in pair if pk)


@transaction.atomic
def block(user: User, other: User) -> None:
    if user == other:
        raise ValidationError(_("You cannot block yourself."))
    if user.blocks.exclude(blocked=other).count() >= MOST_BLOCKS:
        raise ValidationError(_("You have blocked too many people. Unblock someone first."))
    Block.objects.get_or_create(user=user, blocked=other)
    announce_standing(user.pk)


@transaction.atomic
def unblock(user: User, other: User) -> None:
    user.blocks.filter(blocked=other).delete()
    announce_standing(user.pk)
