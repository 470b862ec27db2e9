from typing import Any

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from accounts.models import User
from lobby.faces import GONE
from lobby.games import GAMES
from lobby.tags import avatar
from records import registry, titles

register = template.Library()


@register.simple_tag
def player(user: User | None) -> SafeString:
    """A link to someone's profile, with their avatar and title. It makes no query."""
    if user is None:
        return format_html(
            '<span class="player muted">{}<span>{}</span></span>', avatar("bot0"), gettext(GONE)
        )
    return format_html(
        '<a class="player" href="{}">{}<span><bdi>{}</bdi><small>{}</small></span></a>',
        reverse("records:profile", args=[user.pk]),
        avatar(user.avatar),
        user.name,
        titles.text_of(user.title),
    )


@register.filter
def title_text(code: str) -> str:
    return titles.text_of(code)


@register.simple_tag
def board_tabs() -> list[dict[str, Any]]:
    rooms = [(game, reverse("records:board", args=[game.slug])) for game in GAMES.values()]
    others = [(tab, reverse(tab.url_name)) for tab in registry.TABS.values()]
    return [{"slug": it.slug, "title": it.title, "url": url} for it, url in [*rooms, *others]]
