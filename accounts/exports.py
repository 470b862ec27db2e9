"""A user's download of their data. Each app that keeps some adds its part, in its `exports`."""

from collections.abc import Callable, Iterable
from typing import Any

from django.contrib.admin.models import LogEntry
from django.db.models import Model
from django.utils import timezone

from accounts.models import Block, User

Part = Callable[[User], Any]  # gives what DjangoJSONEncoder can write
PARTS: dict[str, Part] = {}
# A test holds every model that points to a user to be in one of these two.
COVERED: set[type[Model]] = set()
LEFT_OUT: dict[type[Model], str] = {}
FORMAT = 1


def register(name: str, part: Part, covers: Iterable[type[Model]] = ()) -> None:
    """A part holds no secret: nothing of an unfinished game or an open daily, and no token."""
    PARTS[name] = part
    COVERED.update(covers)


def leave_out(model: type[Model], reason: str) -> None:
    LEFT_OUT[model] = reason


def download(user: User) -> dict[str, Any]:
    parts = {name: PARTS[name](user) for name in sorted(PARTS)}
    return {"format": FORMAT, "made_at": timezone.now(), **parts}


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


register("account", _account, [User.groups.through, User.user_permissions.through, Block])
leave_out(LogEntry, "What staff did in the admin is about other people and the hall.")
