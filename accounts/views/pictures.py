"""Drawn avatars."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control

from accounts import avatars


@cache_control(public=True, max_age=30 * 24 * 3600)
def avatar(request: HttpRequest, key: str) -> HttpResponse:
    return HttpResponse(avatars.draw(key), content_type="image/svg+xml")
