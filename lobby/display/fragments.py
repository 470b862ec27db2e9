"""Renders fragments, each distinct one once per language."""

from collections.abc import Hashable
from contextlib import nullcontext
from functools import lru_cache
from html import escape

from django.conf import settings
from django.template import Context, Engine
from django.urls import set_script_prefix
from django.utils import translation
from django.utils.safestring import SafeString, mark_safe

from lobby.games import Fill, Fragment

BLANKS = [SafeString(f"<blank {n}>") for n in range(8)]  # markup, so no user's text can pose as one


def render(fragment: Fragment, language: str | None = None) -> SafeString:
    """In the active language, unless one is given."""
    language = language or translation.get_language() or settings.LANGUAGE_CODE
    mould = _render(fragment.template, fragment.data, language)
    if not fragment.fills:
        return mould
    html: str = mould
    for blank, fill in zip(BLANKS, fragment.fills, strict=False):
        html = html.replace(blank, _as_html(fill, language))
    return SafeString(html)


def _as_html(fill: Fill, language: str) -> str:
    if isinstance(fill, str):
        return escape(fill)
    if isinstance(fill, Fragment):
        return render(fill, language)
    return " ".join([render(part, language) for part in fill])


@lru_cache(maxsize=20_000)
def _render(template: str, data: Hashable, language: str) -> SafeString:
    set_script_prefix(settings.PATH_PREFIX or "/")  # outside a request nobody has set it
    is_active = language == translation.get_language()
    with nullcontext() if is_active else translation.override(language):
        # Both languages write numbers alike, and localizing each is a tenth of the work.
        context = Context({"it": data, "blank": BLANKS}, use_l10n=False)
        html = Engine.get_default().get_template(template).render(context)
    return mark_safe(" ".join(filter(None, map(str.strip, html.split("\n")))))
