"""A user's download of their data. Each app that keeps some adds its part."""

from collections.abc import Callable
from typing import Any

from accounts.models import User

Part = Callable[[User], Any]  # gives what DjangoJSONEncoder can write
PARTS: dict[str, Part] = {}


def register(name: str, part: Part) -> None:
    PARTS[name] = part
