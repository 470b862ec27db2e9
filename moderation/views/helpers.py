from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _


def is_fetched(request: HttpRequest) -> bool:
    return request.headers.get("X-Requested-With") == "fetch"


def part(
    request: HttpRequest, name: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    """For a dialog, which leaves a running game's page alone, or else on a page of its own."""
    template = f"moderation/{name}.html"
    if not is_fetched(request):
        context = {**context, "part": template, "heading": _("Report or block")}
        template = "moderation/page.html"
    return render(request, template, context, status=status)


def number(typed: str) -> int:
    return int(typed) if typed.isdecimal() and len(typed) < 18 else 0
