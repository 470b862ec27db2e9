"""Whether this process can serve, and whether the whole hall works."""

from collections.abc import Callable
from datetime import timedelta
from functools import cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from redis import Redis, RedisError

from common import disk
from common.errors import OUTAGES
from lobby.matches import clock
from lobby.models import Heartbeat

SWEEP_IS_LATE_AFTER = timedelta(seconds=15)


def _database_answers() -> bool:
    Heartbeat.objects.exists()
    return True


def _sweep_runs() -> bool:
    """It does only while beat, the broker and a worker all do."""
    beat = clock.last_beat()
    return beat is not None and abs(timezone.now() - beat) < SWEEP_IS_LATE_AFTER


def _redis_answers() -> bool:
    return bool(_redis(settings.REDIS_URL).ping())


@cache
def _redis(url: str) -> Redis:
    return Redis.from_url(url, **settings.REDIS_TIMEOUTS)


def _passes(check: Callable[[], bool]) -> bool:
    try:
        return check()
    except (*OUTAGES, RedisError):
        return False


def parts() -> dict[str, bool]:
    found = {"database": _passes(_database_answers)}
    found["sweep"] = found["database"] and _passes(_sweep_runs)
    if settings.REDIS_URL:
        found["redis"] = _passes(_redis_answers)
    if disk.is_full():
        found["disk"] = False
    return found


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    if _passes(_database_answers):
        return HttpResponse("ok\n", content_type="text/plain")
    return HttpResponse("database: failing\n", content_type="text/plain", status=503)


@never_cache
def readyz(request: HttpRequest) -> HttpResponse:
    found = parts()
    lines = [f"{part}: {'ok' if works else 'failing'}\n" for part, works in found.items()]
    return HttpResponse(lines, "text/plain", status=200 if all(found.values()) else 503)
