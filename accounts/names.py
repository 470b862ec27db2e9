"""Names as people type them, as they are shown, and as they are compared.

Characters are classed by `regex`, whose Unicode tables are newer than the interpreter's.
"""

import secrets
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import regex
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext as _

LONGEST_NAME = 20  # as a reader counts them: a joined emoji is one
MOST_CODE_POINTS = 80
LONGEST_INPUT = 200  # normalising a run of accents takes quadratic time

# Spaces, and the letters and symbols that draw nothing.
_BLANK = regex.compile(
    r"[\s\u115f\u1160\u2800\u3164\uffa0\U00013441\U00013442\U00016fe4\U0001d159]+"
)
_UNSEEN = regex.compile(r"[\p{Cf}\p{Default_Ignorable_Code_Point}]")
# Keyboards and pasting add unseen marks. Those in the group shape an emoji or a word, and stay.
_STRAY = regex.compile(
    r"""(
        (?<=\p{Emoji}) [\ufe0e\ufe0f]
      | (?<=\p{ExtPict}[\ufe0f\p{Emoji_Modifier}]?) \u200d (?=\p{ExtPict})
      | (?<=\U0001f3f4) [\U000e0030-\U000e007a]{2,7} \U000e007f  # a region's flag
      | (?<=\p{Han}) [\ufe00-\ufe02\U000e0100-\U000e01ef]  # a variant of a character
      | (?<=\p{Mongolian}) [\u180b-\u180f]
      | (?<=[\p{L}--[\p{Latin}\p{Greek}\p{Cyrillic}\p{Han}\p{Hangul}]]\p{M}{0,3}) [\u200c\u200d]
    ) | """
    + _UNSEEN.pattern,
    regex.VERBOSE | regex.V1,
)
# Unicode reserves code points for future emoji, so a phone may be newer than our tables.
_UNUSABLE = regex.compile(
    r"[\p{Cc}\p{Cs}\p{Co}\ufffc[\p{Cn}--\p{ExtPict}]] | (?<=\p{M}{6})\p{M}",
    regex.VERBOSE | regex.V1,
)
_SOMETHING_TO_SEE = regex.compile(r"[^\p{M}\p{Cf}\s]")
_FULL_WIDTH = regex.compile("[\uff10-\uff19\uff21-\uff3a\uff41-\uff5a]+")
# In any brackets, and with the Greek and Cyrillic letters that look the same.
_BOT_MARK = regex.compile(
    r"[\p{Ps}<](?:[b\u03b2\u0432][o0\u03bf\u043e][t\u03c4\u0442]|[机機]器人)[\p{Pe}>]"
)


def clean_name(typed: str) -> str:
    """As typed, but for stray spaces and unseen marks, and full-width letters and digits."""
    if len(typed := typed.strip()) > LONGEST_INPUT:
        raise _too_long()
    name = _spaced(_STRAY.sub(r"\1", _spaced(typed)))
    name = _FULL_WIDTH.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), name)
    name = unicodedata.normalize("NFC", name)
    if unusable := _UNUSABLE.search(name):
        refusal = _("A name cannot hold the character %(character)s. Please take it out.")
        raise ValidationError(refusal % {"character": _described(unusable[0])})
    key = name_key(name)
    if not (key and _SOMETHING_TO_SEE.search(name)):
        raise ValidationError(_("Please enter a name."))
    if (
        len(regex.findall(r"\X", name)) > LONGEST_NAME
        or len(max(name, key, key=len)) > MOST_CODE_POINTS
    ):
        raise _too_long()
    if _BOT_MARK.search(key.replace(" ", "")):
        refusal = _("Only the hall marks a name with “%(mark)s”. Please choose another.")
        raise ValidationError(refusal % {"mark": marked_as_bot("").strip()})
    return name


def _spaced(text: str) -> str:
    return str(_BLANK.sub(" ", text).strip(" "))


def _too_long() -> ValidationError:
    return ValidationError(
        _("A name can have %(count)d characters at most.") % {"count": LONGEST_NAME}
    )


def _described(character: str) -> str:
    code = f"U+{ord(character):04X}"
    return code if unicodedata.category(character) in ("Cc", "Cs") else f"“{character}” ({code})"


def folded(typed: str) -> str:
    """Without width or case."""
    text = unicodedata.normalize("NFKC", typed.strip()[:LONGEST_INPUT]).casefold()
    return " ".join(unicodedata.normalize("NFKC", text).split())


@lru_cache(maxsize=4096)  # each line of chat compares the names at its table
def name_key(name: str) -> str:
    """Equal for names that differ only in width, case, spacing or unseen marks."""
    return folded(_UNSEEN.sub("", _spaced(name)))


def marked_as_bot(name: str) -> str:
    """In front, since a long name is cut short at its end."""
    return _("[Bot] %(name)s") % {"name": name}


def attempted_name(request: HttpRequest, credentials: Mapping[str, Any] | None) -> str:
    """What the login throttle counts, so that respelling a name wins no more tries."""
    typed = (credentials or request.POST).get("username") or ""
    return name_key(typed[:LONGEST_INPUT])[:255]


def suggest_nickname() -> str:
    moods = _("Quiet,Amber,Misty,Merry,Sly,Brave,Sleepy,Lucky,Wild,Gentle").split(",")
    beasts = _("Owl,Otter,Moth,Heron,Badger,Hare,Finch,Lynx,Deer,Cat").split(",")
    return _("%(mood)s %(beast)s") % {
        "mood": secrets.choice(moods),
        "beast": secrets.choice(beasts),
    }
