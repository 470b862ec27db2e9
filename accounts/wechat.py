"""WeChat's browser on a phone saves no file, and shares no cookie with the phone's own browser.

Its menu opens the current address there, so a guest is first led to their personal link.
"""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.http import urlencode

Respond = Callable[[HttpRequest], HttpResponse]
DESKTOPS = ("WindowsWechat", "MacWechat")
SAVING = "save"  # static/accounts/wechat.js adds this to the query of a link that downloads


def is_wechat(request: HttpRequest) -> bool:
    agent = request.headers.get("User-Agent", "")
    return "MicroMessenger" in agent and not any(desktop in agent for desktop in DESKTOPS)


def context(request: HttpRequest) -> dict[str, Any]:
    return {"in_wechat": is_wechat(request)}


def explain_downloads(respond: Respond) -> Respond:
    """In place of a file, a page that says how to get it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        if not (is_wechat(request) and request.method == "GET" and response.status_code == 200):
            return response
        kind = response.get("Content-Type", "")
        if SAVING in request.GET and kind.startswith("image/"):
            query = urlencode(
                {name: it for name, it in request.GET.lists() if name != SAVING}, True
            )
            picture = f"{request.path}?{query}"
            response = render(request, "accounts/wechat_picture.html", {"picture": picture})
        elif response.get("Content-Disposition", "").startswith("attachment") or (
            SAVING in request.GET and not kind.startswith("text/html")
        ):
            response = to_the_browser(request, request.get_full_path(), is_file=True)
        else:
            return response
        add_never_cache_headers(response)
        return response

    return middleware


def to_the_browser(request: HttpRequest, onward: str, is_file: bool = False) -> HttpResponse:
    if token := getattr(request.user, "personal_token", ""):
        query = {"next": onward} | ({"file": "1"} if is_file else {})
        return redirect(reverse("personal_link", args=[token], query=query))
    return render(request, "accounts/wechat.html", {"is_file": is_file})
