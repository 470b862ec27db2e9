"""Each visitor's share of this process's processor time, for work that they can ask for at will."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import wraps
from ipaddress import ip_network
from threading import Lock
from time import monotonic, thread_time
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern

from lobby.kit.rules import Refused

AT_ONCE, PER_SECOND = 20.0, 0.25  # seconds of processor time
DEPOSIT = 0.25  # held while the work runs, which bounds requests that come together
MOST_CHARGED = 5.0  # a visitor who happens to load the hall's packs does not pay for all of it
IPV6_HOUSEHOLD = 64

_paid_off_at: dict[Hashable, float] = {}  # by visitor: when the allowance is full again
_lock = Lock()


@contextmanager
def spending(visitor: Hashable) -> Iterator[None]:
    """Charges the work of this thread. Raises Refused if the visitor has nothing left."""
    with _lock:
        if (_paid_off_at.get(visitor, 0) - monotonic()) * PER_SECOND >= AT_ONCE:
            raise Refused("too_fast")
        _charge(visitor, DEPOSIT)
    began = thread_time()
    try:
        yield
    finally:
        with _lock:
            _charge(visitor, min(thread_time() - began, MOST_CHARGED) - DEPOSIT)


def _charge(visitor: Hashable, seconds: float) -> None:
    now = monotonic()
    if visitor not in _paid_off_at:
        for other in [other for other, at in _paid_off_at.items() if at <= now]:
            del _paid_off_at[other]
    owed_from = _paid_off_at.get(visitor, now)
    # A refund must not be cut short by the time that the work took.
    _paid_off_at[visitor] = (max(owed_from, now) if seconds > 0 else owed_from) + (
        seconds / PER_SECOND
    )


def forget_all() -> None:
    _paid_off_at.clear()


def metered(patterns: list[URLPattern]) -> list[URLPattern]:
    """The same routes, whose pages are charged to the account, or else to the address."""
    return [
        URLPattern(each.pattern, _metered(each.callback), each.default_args, each.name)
        for each in patterns
    ]


def _metered(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def page(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if request.method == "POST":
            return view(request, **arguments)
        try:
            with spending(request.user.pk or _household(request)):
                return view(request, **arguments)
        except Refused as refusal:
            if refusal.code != "too_fast":
                raise
        response = render(request, "429.html", status=429)
        response["Retry-After"], response["Cache-Control"] = "10", "no-store"
        return response

    return page


def _household(request: HttpRequest) -> str:
    address: str = request.META.get("REMOTE_ADDR", "")
    if ":" not in address or "." in address:
        return address
    return str(ip_network((address.partition("%")[0], IPV6_HOUSEHOLD), strict=False))
