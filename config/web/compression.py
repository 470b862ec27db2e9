"""Compresses pages, except where their length could give a secret away (BREACH).

That attack has another site make a browser ask for one page many times, with guesses in the
address. Django masks the CSRF token and pads each answer at random; the rest is refused here.
"""

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware

TEXTS = ("text/", "application/json", "application/manifest+json", "image/svg+xml")


class CompressionMiddleware(GZipMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        is_led_here = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        if (
            request.method != "GET"  # a recovery code or a token is shown in answer to a form
            or (is_led_here and settings.SESSION_COOKIE_NAME in request.COOKIES)
            or not response.get("Content-Type", "").startswith(TEXTS)
        ):
            return response
        return super().process_response(request, response)
