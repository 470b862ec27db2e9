"""Identifies a posted form by its content and by the browser that sent it."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.urls import Resolver404, resolve
from django.utils.crypto import salted_hmac

from accounts.repeats import tokens

# Hidden fields that are drawn afresh for each page, and so differ between two tabs.
PER_PAGE = ("csrfmiddlewaretoken", "suggested")
# The same fields get another answer with these: a preview, a part of a page, or a refusal.
HEADERS = ("HX-Request", "X-Requested-With", "Origin")
# With fewer different letters a secret was made up, and two programs may have made up the same.
FEWEST_LETTERS = 6


@dataclass(frozen=True)
class SentForm:
    secret: str
    content: str  # a digest
    session: str
    page_mark: str  # of the last answer that the browser had when it got the form
    received_mark: str  # of the last answer that it has now

    @cached_property
    def browser(self) -> str:
        return _digest("browser", self.secret)

    @cached_property
    def key(self) -> str:
        """Without the browser's secret, no password can be tried against it."""
        return _digest("form", self.secret + self.content)


def read(request: HttpRequest) -> SentForm | None:
    """None for the API, and for what the CSRF check will refuse."""
    if request.method != "POST" or not _takes_forms(request):
        return None
    secret, page_mark = tokens.read(request) or ("", "")
    if len(set(secret)) < FEWEST_LETTERS:
        return None
    session = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
    return SentForm(secret, _content(request), session, page_mark, tokens.received_mark(request))


def _takes_forms(request: HttpRequest) -> bool:
    try:
        return not getattr(resolve(request.path_info).func, "csrf_exempt", False)
    except Resolver404:
        return False


def _content(request: HttpRequest) -> str:
    fields = sorted(field for field in request.POST.lists() if field[0] not in PER_PAGE)
    files = sorted((name, list(map(_file, uploads))) for name, uploads in request.FILES.lists())
    headers = [request.headers.get(name) for name in HEADERS]
    return sha256(ascii([request.get_full_path(), fields, files, headers]).encode()).hexdigest()


def _file(upload: Any) -> str:
    digest = sha256()
    for chunk in upload.chunks():
        digest.update(chunk)
    upload.seek(0)
    return digest.hexdigest()


def _digest(purpose: str, text: str) -> str:
    return salted_hmac(f"{__name__}.{purpose}", text, algorithm="sha256").hexdigest()
