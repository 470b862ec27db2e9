"""Renders fragments, each distinct one once per language."""

from functools import lru_cache

from django.conf import settings
from django.template.loader import render_to_string
from django.urls import set_script_prefix
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from lobby.games import Fragment


def render(fragment: Fragment) -> SafeString:
    return _render(fragment, get_language())


@lru_cache(maxsize=20_000)
def _render(fragment: Fragment, language: str) -> SafeString:
    set_script_prefix(settings.PATH_PREFIX or "/")  # outside a request nobody has set it
    html = render_to_string(fragment.template, {"it": fragment.data})
    return mark_safe(" ".join(filter(None, map(str.strip, html.split("\n")))))
