"""A user's download of their data. Each app that keeps some adds its part."""

from collections.abc import Callable, Iterable
from typing import Any

from django.db.models import Model
from django.utils import timezone

from accounts.models import User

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
