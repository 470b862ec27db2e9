"""Marks texts for the catalogue without Django. `display.wording.lazy` translates them."""

from typing import NamedTuple


class Text(NamedTuple):
    message: str
    context: str = ""


def _(message: str) -> Text:
    return Text(message)


def pgettext(context: str, message: str) -> Text:
    return Text(message, context)
