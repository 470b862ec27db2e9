from typing import Any

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from accounts.avatars import NOBODY
from accounts.models import User
from lobby.display.faces import GONE
from lobby.display.tags import avatar
from lobby.games import GAMES
from lobby.models import Match
from records import registry, titles
from records.models import MatchRecord, Result

register = template.Library()
register.filter("title_text", titles.text_of)


@register.simple_tag
def player(user: User | None) -> SafeString:
    """A link to someone's profile, with their avatar and title. It makes no query."""
    if user is None:
        return format_html(
            '<span class="player muted">{}<span>{}</span></span>', avatar(NOBODY), gettext(GONE)
        )
    return format_html(
        '<a class="player" href="{}">{}<span><bdi>{}</bdi><small>{}</small></span></a>',
        reverse("records:profile", args=[user.pk]),
        avatar(user.avatar),
        user.shown_name,
        titles.text_of(user.title),
    )


@register.simple_tag
def board_tabs() -> list[dict[str, Any]]:
    rooms = [
        (slug, GAMES[slug].title, reverse("records:board", args=[slug])) for slug in registry.RATED
    ]
    others = [(tab.slug, tab.title, reverse(tab.url_name)) for tab in registry.TABS.values()]
    return [{"slug": slug, "title": title, "url": url} for slug, title, url in rooms + others]


@register.filter
def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "±0"


@register.inclusion_tag("records/change.html")
def explain(result: Result) -> dict[str, Any]:
    record = result.record
    game = GAMES[record.game]
    return {
        "result": result,
        "it": result.change,
        "role": game.roles.get(result.role),
        "line_up": registry.RATED[record.game].board_name(record.board),
    }


@register.inclusion_tag("records/match_players.html", takes_context=True)
def match_players(context: template.Context, match: Match) -> dict[str, Any]:
    """The people of a finished match, with what it did to their ratings."""
    record = MatchRecord.objects.filter(match=match).first()
    results = list(record.results.select_related("career__user").order_by("seat")) if record else []
    viewer = context["request"].user
    own = next((result for result in results if result.career.user == viewer), None)
    return {"record": record, "results": results, "own": own}
