from typing import Any
from uuid import UUID

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from accounts import links
from lobby.views.access import Access
from replays import preview_picture, previews

register = template.Library()
LOCALES = {"en": "en_GB", "zh-hans": "zh_CN"}


def _shared_id(access: Access) -> UUID:
    return access.match.shared_id if access.is_shared else access.match.pk


def _link(request: HttpRequest, access: Access, language: str) -> str:
    """It names the sharer's language, since a chat app that fetches a preview asks for none."""
    assert request.resolver_match
    path = reverse(request.resolver_match.view_name, args=[_shared_id(access)])
    query = "" if language == settings.LANGUAGE_CODE else f"?lang={language}"
    return links.shared_url(request, path + query)


@register.inclusion_tag("replays/open_graph.html", takes_context=True)
def open_graph(context: template.Context, access: Access) -> dict[str, Any]:
    if not access.is_open_to_all:
        return {}
    request = context["request"]
    asked = request.GET.get("lang")
    language: str = asked if asked in dict(settings.LANGUAGES) else request.LANGUAGE_CODE
    with translation.override(language):
        content = previews.preview_of(access.match)
        hook = _("Watch the replay from any seat, or with every card face up.")
    image = reverse("replays:preview", args=[_shared_id(access), language])
    return {
        "site": content.site,
        "title": f"{content.game} · {content.ending}",
        "description": f"{content.facts} · {hook}",
        "url": _link(request, access, language),
        "image": links.shared_url(request, image),
        "size": (preview_picture.WIDTH, preview_picture.HEIGHT),
        "locale": LOCALES[language],
    }


@register.inclusion_tag("replays/sharing.html", takes_context=True)
def sharing(context: template.Context, access: Access) -> dict[str, Any]:
    request = context["request"]
    language: str = request.LANGUAGE_CODE
    return {
        "access": access,
        "match": access.match,
        "link": _link(request, access, language),
        "language": language,
        "here": request.get_full_path(),
        "reachable": links.shared_origin(request) is not None,
    }
