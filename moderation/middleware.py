"""A banned person gets one page, which says why, whatever they ask for."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from accounts.models import User
from moderation import notices
from moderation.models import Kind

# Their data stays theirs. The rest are the same for everybody, and need no session.
STILL_OPEN = {
    *("logout", "set_language", "download_data", "delete_account", "moderation:ban"),
    *("avatar", "records:photo", "healthz", "readyz", "metrics"),
}


def ban_mark(user: object) -> str:
    """Differs once a ban has ended, been undone or been replaced."""
    until = user.banned_until if isinstance(user, User) and user.is_banned else None
    return str(int(until.timestamp())) if until else ""


class BanMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_view: Any) -> HttpResponse | None:
        if request.resolver_match and request.resolver_match.view_name in STILL_OPEN:
            return None
        user = request.user
        if not (isinstance(user, User) and user.is_banned):
            return None
        bans = notices.of(user).filter(action__kind=Kind.BAN, action__undone_at=None)
        told = [notice for notice in bans if notice.action.until == user.banned_until]
        context = {"bans": told[:1], "until": ban_mark(user)}
        response = render(request, "moderation/banned.html", context, status=403)
        response["HX-Refresh"] = "true"  # a page that polls gives way to this one
        add_never_cache_headers(response)
        return response
