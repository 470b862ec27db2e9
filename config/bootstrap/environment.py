"""Environment variables as they are given. django-environ reads `$NAME` as another variable."""

import os

from environ import Env

from config.bootstrap.terminal import CannotStart
from config.bootstrap.terminal import gettext as _


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def flag(name: str, default: bool = False) -> bool:
    return bool(Env.parse_value(text(name), bool)) if text(name) else default


def number(name: str, default: int) -> int:
    if not (given := text(name, str(default))).isdecimal():
        raise CannotStart(_("%(name)s must be a whole number.") % {"name": name})
    return int(given)


def words(name: str, default: str = "") -> list[str]:
    """With commas or spaces between."""
    return text(name, default).replace(",", " ").split()
