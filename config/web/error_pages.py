"""The page for an error that no view caught. It names the cause if that is the machine's."""

import sys
from http import HTTPStatus

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views import defaults

from common import disk

RETRY_AFTER = 10  # seconds


def server_error(request: HttpRequest) -> HttpResponse:
    error = sys.exception()
    is_the_databases = isinstance(error, OperationalError | InterfaceError)
    if disk.is_cause_of(error) or (is_the_databases and disk.is_full()):
        text = _(
            "The hall’s disk is full, so nothing can be saved. Your games are safe. "
            "Ask whoever runs the hall to free some space, then try again."
        )
        return try_later(request, "unavailable", text, HTTPStatus.SERVICE_UNAVAILABLE)
    if is_the_databases:
        text = _("The hall’s database is not answering. Your games are safe, and will wait.")
        return try_later(request, "unavailable", text, HTTPStatus.SERVICE_UNAVAILABLE)
    return defaults.server_error(request)


def try_later(request: HttpRequest, code: str, text: str, status: HTTPStatus) -> HttpResponse:
    """It reads nothing from the database."""
    headers = {"Retry-After": str(RETRY_AFTER), "Cache-Control": "no-store"}
    if request.path_info.startswith("/api/v1/"):
        return JsonResponse({"refused": code, "text": text}, status=status, headers=headers)
    page = render_to_string("try_later.html", {"text": text})
    return HttpResponse(page, status=status, headers=headers)
