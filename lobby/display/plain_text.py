"""Separators and list formats for plain text, in the active language."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from lobby.display.tags import name
from lobby.games import Face
from lobby.kit.rules import Seat


def listed(items: Iterable[str]) -> str:
    return pgettext("between names", ", ").join(items)


def aside(subject: str, remark: str) -> str:
    return _("%(subject)s (%(aside)s)") % {"subject": subject, "aside": remark}


def pair(subject: str, facts: str) -> str:
    return _("%(subject)s: %(facts)s") % {"subject": subject, "facts": facts}


def label(seat: Seat, face: Face) -> str:
    return _("#%(seat)d %(name)s") % {"seat": seat, "name": name(face)}
