"""Answers a repeated form. It wraps the session middleware, so a kept answer has its cookies."""

import logging
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib.auth.signals import user_logged_in, user_login_failed
from django.db import DatabaseError
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse

from accounts.repeats import answers, sent, tokens

logger = logging.getLogger(__name__)

Respond = Callable[[HttpRequest], HttpResponse]
SECRET, FAILED_LOGIN = "duskhall.secret", "duskhall.failed_login"  # in `request.META`


def answer_once(respond: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponse:
        if (form := sent.read(request)) is None:
            return respond(request)
        try:
            claimed = answers.claim(form)
        except DatabaseError:  # the view will name the cause, unless it needs no database
            return respond(request)
        if isinstance(claimed, HttpResponse):
            return claimed
        request.META.update({tokens.NEW_MARK: claimed.mark, SECRET: form.secret})
        response = respond(request)
        response.set_cookie(
            tokens.COOKIE,
            claimed.mark,
            path=settings.CSRF_COOKIE_PATH,
            secure=settings.CSRF_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
        try:
            if response.streaming or response.status_code >= 400:  # a retry may fare better
                answers.release(claimed)
            else:
                answers.keep(form, claimed, response, FAILED_LOGIN in request.META)
        except DatabaseError as error:  # the view has succeeded, so its response is still sent
            logger.warning("The answer to a form was not kept: %r", error)
        return response

    return middleware


@receiver(user_logged_in)
def keep_other_tabs_valid(request: HttpRequest | None, **_signal: Any) -> None:
    """Undoes Django's change of the CSRF secret, after which every open form would be refused.

    Whoever knew the secret before still cannot use it: the session is new, its cookie is not sent
    with another site's form, and the CSRF check refuses another origin.
    """
    if request and SECRET in request.META:
        request.META["CSRF_COOKIE"] = request.META[SECRET]


@receiver(user_login_failed)
def note_failed_login(request: HttpRequest | None = None, **_signal: Any) -> None:
    """A retry after seeing a failed login is no repeat, so that the throttle counts it."""
    if request:
        request.META[FAILED_LOGIN] = True
