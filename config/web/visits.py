"""Limits how many users one address creates, and notes the day of a guest's last visit."""

from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db.models.signals import pre_save
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from accounts.models import User
from common.errors import OUTAGES
from config.models import Arrival
from config.ops.metrics import LIMITS_HIT
from config.web.proxies import address_of

HOUR, DAY = timedelta(hours=1), timedelta(days=1)
Respond = Callable[[HttpRequest], HttpResponse]

_request: ContextVar[HttpRequest | None] = ContextVar("request", default=None)


def note_visit(respond: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponse:
        outer = _request.set(request)
        try:
            response = respond(request)
        finally:
            _request.reset(outer)
        user, now = getattr(request, "_cached_user", None), timezone.now()  # if the page loaded it
        is_guest = isinstance(user, User) and user.is_guest
        if user and is_guest and (user.last_login or user.joined_at) < now - DAY:
            with suppress(*OUTAGES):  # the page is made, and a later one can note it
                User.objects.filter(pk=user.pk).update(last_login=now)
        return response

    return middleware


@receiver(pre_save, sender=User)
def limit_newcomers(instance: User, **_signal: Any) -> None:
    """Here, so that no page that makes a guest or an account can forget it."""
    request = _request.get()
    if request is None or instance.pk or instance.is_superuser or request.user.is_staff:
        return
    digest = salted_hmac("arrival", address_of(request) or "", algorithm="sha256").hexdigest()
    now = timezone.now()
    recent = Arrival.objects.filter(address_digest=digest, at__gt=now - HOUR)
    if recent.count() >= settings.NEWCOMERS_PER_HOUR:
        LIMITS_HIT.labels("newcomers").inc()
        raise ValidationError(
            _("Too many new players have come from your network. Log in, or try again in an hour.")
        )
    Arrival.objects.create(address_digest=digest, at=now)
