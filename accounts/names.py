"""Names as people type them, as they are shown, and as they are compared."""

import secrets
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext as _
from precis_i18n import get_profile

LONGEST_NAME = 20
_NICKNAME = get_profile("NicknameCasePreserved")
_VARIATION_SELECTORS = "\ufe0e\ufe0f"


def _visible(typed: str) -> str:
    """Without the unseen marks that keyboards and pasting add, which PRECIS would refuse."""
    kept = (c for c in typed if unicodedata.category(c) != "Cf" and c not in _VARIATION_SELECTORS)
    return " ".join("".join(kept).split())


def clean_name(typed: str) -> str:
    if not (visible := _visible(typed)):
        raise ValidationError(_("Please enter a name."))
    try:
        name: str = _NICKNAME.enforce(visible)
    except UnicodeEncodeError as error:
        raise ValidationError(_("That name holds a character that cannot be used.")) from error
    if len(name) > LONGEST_NAME:
        raise ValidationError(
            _("A name can have %(count)d characters at most.") % {"count": LONGEST_NAME}
        )
    return name


@lru_cache(maxsize=4096)  # each line of chat compares the names at its table
def name_key(name: str) -> str:
    """Equal for names that differ only in width, case or spacing."""
    return _visible(unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold()))


def marked_as_bot(name: str) -> str:
    """In front, since a long name is cut short at its end."""
    return _("[Bot] %(name)s") % {"name": name}


def attempted_name(request: HttpRequest, credentials: Mapping[str, Any] | None) -> str:
    """What the login throttle counts, so that respelling a name wins no more tries."""
    return name_key((credentials or request.POST).get("username") or "")[:255]


def suggest_nickname() -> str:
    moods = _("Quiet,Amber,Misty,Merry,Sly,Brave,Sleepy,Lucky,Wild,Gentle").split(",")
    beasts = _("Owl,Otter,Moth,Heron,Badger,Hare,Finch,Lynx,Deer,Cat").split(",")
    return _("%(mood)s %(beast)s") % {
        "mood": secrets.choice(moods),
        "beast": secrets.choice(beasts),
    }
