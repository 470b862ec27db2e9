"""Renders fragments, each distinct one once per language."""

from contextlib import nullcontext
from functools import lru_cache

from django.conf import settings
from django.template import Context, Engine
from django.urls import set_script_prefix
from django.utils import translation
from django.utils.safestring import SafeString, mark_safe

from lobby.games import Fragment


def render(fragment: Fragment, language: str | None = None) -> SafeString:
    """In the active language, unless one is given."""
    return _render(fragment, language or translation.get_language())


@lru_cache(maxsize=20_000)
def _render(fragment: Fragment, language: str) -> SafeString:
    set_script_prefix(settings.PATH_PREFIX or "/")  # outside a request nobody has set it
    is_active = language == translation.get_language()
    with nullcontext() if is_active else translation.override(language):
        # Both languages write numbers alike, and localizing each is a tenth of the work.
        context = Context({"it": fragment.data}, use_l10n=False)
        html = Engine.get_default().get_template(fragment.template).render(context)
    return mark_safe(" ".join(filter(None, map(str.strip, html.split("\n")))))
