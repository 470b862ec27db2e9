"""The account's own part of the download."""

from typing import Any

from django.contrib.admin.models import LogEntry
from django.db.models import Model

from accounts import exports
from accounts.models import Block, User


def _account(user: User) -> dict[str, Any]:
    """Named field by field, so that no password hash, recovery code or link can slip in."""
    return {
        "name": user.name,
        "generated_avatar": user.avatar,
        "is_guest": user.is_guest,
        "is_staff": user.is_staff,
        "is_admin": user.is_superuser,
        "groups": sorted(user.groups.values_list("name", flat=True)),
        "permissions": sorted(user.user_permissions.values_list("codename", flat=True)),
        "joined_at": user.joined_at,
        "last_login": user.last_login,
        "blocked": sorted(user.blocks.values_list("blocked__name", flat=True)),
    }


def register() -> None:
    covered: list[type[Model]] = [User.groups.through, User.user_permissions.through, Block]
    exports.register("account", _account, covered)
    exports.leave_out(LogEntry, "What staff did in the admin is about other people and the hall.")
