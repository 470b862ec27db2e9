"""Cuts off what a chat app took into a link from the text after it, such as a full stop."""

import re
from collections.abc import Iterator
from typing import Any
from unicodedata import normalize
from urllib.parse import unquote_plus, urlencode

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import Resolver404, ResolverMatch, get_script_prefix, resolve
from django.utils.deprecation import MiddlewareMixin
from django.utils.encoding import escape_uri_path

LONGEST_PATH = 1000
EXACT = ("/api/", "/admin/")  # programs and admin's filters mean what they ask for
FREE_TEXT = {"code", "next", "with"}  # parameters that may hold any character
ASCII_ONLY = {"as", "at", "cards", "invitation", "lang", "move", "page", "season", "sight", "watch"}

# Punctuation, unless it joins the parts of a number or of an id, such as 1,000 or classic/mage.
_PUNCTUATION = re.compile(r"[,.:/，．：／](?![0-9０-９A-Za-z])|[^\w\s,.:/，．：／+＋=%－-]")
_ID_WITH_A_JOINT = re.compile(r"[\w-]+(?:[/.:][\w-]+)+")
_WORDS_AFTER_ASCII = re.compile(r"[^\x00-\x7f\uff01-\uff5e\s]|(?<=\S)\s+(?=[a-z]{2})")
_CODE = re.compile(r"[0-9A-Z]+")
_OUTSIDE_A_PATH = re.compile(r"[^\w/.:-]")
_OUTSIDE_AN_ASCII_PATH = re.compile(r"[^\w/.-]", re.ASCII)


def trimmed(name: str, value: str) -> str:
    """A parameter's value, up to its tail. One that is all tail stays, to be refused."""
    if name in FREE_TEXT:
        return value
    is_ascii = name in ASCII_ONLY
    joined = None if is_ascii else _ID_WITH_A_JOINT.match(value)
    tails = [_PUNCTUATION.search(value, joined.end() if joined else 0)]
    tails.append(_WORDS_AFTER_ASCII.search(value) if is_ascii else None)
    starts = [tail.start() for tail in tails if tail]
    return (value[: min(starts)].rstrip() or value) if starts else value


def parameter_in(pasted: str, name: str) -> str:
    """Its value in a link that was pasted with anything around it, or else all of the text."""
    _before, found, value = pasted.rpartition(f"{name}=")
    return trimmed(name, unquote_plus(value)) if found else pasted


def codes_in(pasted: str) -> list[str]:
    """What may be a room's code in a message, or in a link that has lost its last slash."""
    return _CODE.findall(normalize("NFKC", pasted).rpartition("/r/")[2].upper())


def _route(path: str) -> ResolverMatch | None:
    try:
        return resolve(path)
    except Resolver404:
        return None


def _shorter_paths(path: str, is_routed: bool) -> Iterator[str]:
    """What may have been meant by a path that led nowhere, likeliest first."""
    for outside in (_OUTSIDE_A_PATH, _OUTSIDE_AN_ASCII_PATH):
        head = outside.split(path, maxsplit=1)[0]
        if head != path or not is_routed or path.endswith((".", "./", "//")):
            bare = head.rstrip("/.:")
            yield from (each for each in (f"{bare}/", bare) if each != path and _route(each))
    # The tail may begin with a digit or a letter, as in "8点见".
    parent = head.rstrip("/").rpartition("/")[0] + "/"
    if not is_routed and (route := _route(parent)) and (route.kwargs or head != path):
        yield parent


class LinkTailMiddleware(MiddlewareMixin):
    """Redirects to the link as it was before the tail."""

    def process_view(self, request: HttpRequest, *_view: Any) -> HttpResponse | None:
        if not (request.GET and _may_be_passed_on(request)):
            return None
        asked = [(name, value) for name, values in request.GET.lists() for value in values]
        meant = [
            (name, trimmed(name, value)) if value else (trimmed("watch", name), "")  # a bare flag
            for name, value in asked
        ]
        if meant == asked:
            return None
        return HttpResponseRedirect(f"{escape_uri_path(request.path)}?{urlencode(meant)}")

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        path = request.path_info
        if response.status_code not in (404, 410) or len(path) > LONGEST_PATH:
            return response
        if not _may_be_passed_on(request):
            return response
        if meant := next(_shorter_paths(path, request.resolver_match is not None), None):
            query = f"?{request.GET.urlencode()}" if request.GET else ""
            return HttpResponseRedirect(escape_uri_path(get_script_prefix() + meant[1:]) + query)
        return response


def _may_be_passed_on(request: HttpRequest) -> bool:
    return (
        request.method in ("GET", "HEAD")
        and "HX-Request" not in request.headers
        and not request.path_info.startswith(EXACT)
    )
