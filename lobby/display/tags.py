"""Template tags that every page and panel may use."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

from django import template
from django.conf import settings
from django.forms import Form
from django.templatetags.static import static
from django.utils.html import conditional_escape, format_html, format_html_join, urlize
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, pgettext

from accounts import site
from accounts.avatars import PHOTO_MARK
from accounts.models import SiteSettings
from accounts.names import marked_as_bot
from lobby.display import wording
from lobby.display.fragments import render
from lobby.games import GAMES, SOLO_GAMES, Face, Fragment, SoloGame

register = template.Library()
# Django finds a link only between spaces, which Chinese does without.
_AROUND_LINKS = re.compile(r"([^ -~]+)|(?<![=/(])(?=https?://)", re.IGNORECASE)


@register.simple_tag
def icon(name: str, label: str = "") -> SafeString:
    """With a label where the icon stands alone."""
    return _icon(name, conditional_escape(label) if label else "", settings.STATIC_URL)


@lru_cache(maxsize=1024)
def _icon(name: str, label: str, _static_url: str) -> SafeString:
    meaning = (
        format_html('role="img" aria-label="{}"', label)
        if label
        else mark_safe('aria-hidden="true"')
    )
    sprite = static("hall/icons.svg")
    return format_html(
        '<svg class="icon i-{}" {}><use href="{}#{}"/></svg>', name, meaning, sprite, name
    )


@register.simple_tag
def avatar(key: str) -> SafeString:
    kind = "jpg" if PHOTO_MARK in key else "svg"
    return format_html(
        '<img class="avatar" src="{}/avatars/{}.{}" alt="">', settings.PATH_PREFIX, key, kind
    )


@register.filter
def name(face: Face) -> str:
    text = gettext(face.name) if face.bot or face.gone else face.name
    return marked_as_bot(text) if face.program else text


@register.filter
def who(face: Face) -> SafeString:
    """A name never appears without its seat number."""
    return _who(face.seat, name(face))


@lru_cache(maxsize=4096)
def _who(seat: int | None, shown: str) -> SafeString:
    number = format_html('<b class="no">{}</b>', seat) if seat else ""
    return format_html('<span class="who">{}<bdi>{}</bdi></span>', number, shown)


@register.filter
def everyone(faces: Iterable[Face]) -> SafeString:
    return format_html_join(pgettext("between names", ", "), "{}", ((who(face),) for face in faces))


def look_up_in(words: Mapping[str, Any]) -> Callable[[str], Any]:
    """A filter from a game's codes to their names."""
    return lambda code: words[code]


def sentence(text: Any, **parts: Any) -> SafeString:
    """Fills a translated text, escaping it and every part that is not already markup."""
    return mark_safe(
        conditional_escape(str(text)) % {k: conditional_escape(v) for k, v in parts.items()}
    )


@register.simple_tag
def notice(code: str, face: Face | None) -> SafeString:
    return sentence(wording.NOTICES[code], who=who(face) if face else "")


@register.simple_tag
def channel_name(code: str, game: str) -> str:
    return wording.channel(code, GAMES[game])


@register.simple_tag
def refusal(code: str, game: str) -> str:
    return wording.refusal(code, GAMES[game])


@register.simple_tag
def sends(do: str, **arguments: Any) -> SafeString:
    """The attributes of a button that sends a request. Its id lets focus outlive a push."""
    key = "-".join(map(str, [do, *(v for v in arguments.values() if not isinstance(v, bool))]))
    request = json.dumps({"do": do, **arguments})
    return format_html('type="button" data-key="{}" data-send="{}"', key, request)


@register.simple_tag
def plays(do: str, **arguments: Any) -> SafeString:
    """The attributes of a button that gives a game's command."""
    key = "-".join(
        str(part).lower() for part in ["do", do, *arguments.values()] if part is not None
    )
    attributes = 'type="button" data-key="{}" data-command="{}" data-with="{}"'
    return format_html(attributes, key, do, json.dumps(arguments))


@register.simple_tag
def fragment(part: Fragment) -> SafeString:
    return render(part)


@register.simple_tag
def options_form(game: str, options: Iterable[tuple[str, Any]], editable: bool) -> Form:
    form = GAMES[game].options_form(initial=dict(options), use_required_attribute=False)
    for name, field in form.fields.items():
        field.disabled = not editable
        vars(field)["heading"] = getattr(form, "headings", {}).get(name)
    return form


@register.filter
def ascending(numbers: Iterable[int]) -> list[int]:
    return sorted(numbers)


@register.simple_tag(takes_context=True)
def site_settings(context: template.Context) -> SiteSettings:
    """Read once for each request."""
    if (request := context.get("request")) is None:
        return site.last_read()
    if "site_settings" not in vars(request):
        request.site_settings = site.current()
    found: SiteSettings = request.site_settings
    return found


@register.simple_tag
def solo_histories() -> list[SoloGame]:
    return [game for game in SOLO_GAMES.values() if game.history]


@register.filter
def with_links(text: str) -> SafeString:
    """For what a host or an admin wrote. Players' words never become links."""
    parts = filter(None, _AROUND_LINKS.split(text))
    return mark_safe("".join(urlize(part, nofollow=True, autoescape=True) for part in parts))
