"""Admin's columns for stored codes, in the reader's language."""

from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any

from django.contrib import admin
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from lobby.games import GAMES, title_of


def as_code(value: object) -> str:
    return format_html("<code>{}</code>", value) if value else ""


def column(path: str, label: Any, spell: Callable[[Any], Any] = lambda value: value) -> Any:
    """A field under another label, or with its value spelled out. `path` is as in a query."""

    @admin.display(description=label, ordering=path)
    def shown(row: Any) -> Any:
        return spell(reduce(lambda it, name: getattr(it, name, None), path.split("__"), row))

    shown.__name__ = path
    return shown


def among(words: Mapping[str, Any]) -> Callable[[Any], Any]:
    return lambda code: str(words[code]) if code in words else as_code(code)


@admin.display(description=_("ending"), ordering="ending")
def ending(row: Any) -> Any:
    return among(GAMES[row.game].endings if row.game in GAMES else {})(row.ending)


game = column("game", _("game"), title_of)
user = column("user", _("user"))
at = column("at", _("when"))
