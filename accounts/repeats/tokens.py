"""CSRF tokens that also tell which answer the browser had last received when their page was made.

Each answer to a form has a random mark, which it leaves in a cookie. A token is a mask followed by
the masked secret, and Django accepts any mask, so ours begin with that mark.
"""

import re
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.middleware.csrf import CSRF_ALLOWED_CHARS as LETTERS
from django.middleware.csrf import CSRF_SECRET_LENGTH, get_token
from django.utils.crypto import constant_time_compare, get_random_string
from django.utils.functional import SimpleLazyObject

COOKIE = "duskhall_answer"
MARK_LENGTH = 8
NEW_MARK = "duskhall.mark"  # in `request.META`, while a form is being answered

_MARK = re.compile(f"[{LETTERS}]{{{MARK_LENGTH}}}")
_TOKEN = re.compile(f"(?:[{LETTERS}]{{{CSRF_SECRET_LENGTH}}}){{1,2}}")


def new_mark() -> str:
    return get_random_string(MARK_LENGTH, LETTERS)


def received_mark(request: HttpRequest) -> str:
    mark = request.COOKIES.get(COOKIE, "")
    return mark if _MARK.fullmatch(mark) else ""


def browser_secret(request: HttpRequest) -> str:
    """The CSRF secret, which is made if the browser has none. The hall stores it nowhere."""
    return _unmasked(get_token(request))


def marked_token(request: HttpRequest) -> dict[str, Any]:
    """A context processor, which overrides Django's own."""

    def token() -> str:
        mark = request.META.get(NEW_MARK) or received_mark(request)
        mask = mark + get_random_string(CSRF_SECRET_LENGTH - len(mark), LETTERS)
        return mask + _shifted(browser_secret(request), mask, 1)

    return {"csrf_token": SimpleLazyObject(token)}


def read(request: HttpRequest) -> tuple[str, str] | None:
    """The secret and the mark of a posted form, if its token matches the cookie."""
    token = request.POST.get("csrfmiddlewaretoken") or request.headers.get("X-CSRFToken", "")
    cookie = request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")
    if not (_TOKEN.fullmatch(token) and _TOKEN.fullmatch(cookie)):
        return None
    if not constant_time_compare(secret := _unmasked(token), _unmasked(cookie)):
        return None
    # A program that copies its cookie into the form has no page that could be out of date.
    return secret, received_mark(request) if token == cookie else token[:MARK_LENGTH]


def _unmasked(token: str) -> str:
    mask, masked = token[:CSRF_SECRET_LENGTH], token[CSRF_SECRET_LENGTH:]
    return _shifted(masked, mask, -1) if masked else token


def _shifted(text: str, mask: str, direction: int) -> str:
    return "".join(
        LETTERS[(LETTERS.index(letter) + direction * LETTERS.index(by)) % len(LETTERS)]
        for letter, by in zip(text, mask, strict=True)
    )
