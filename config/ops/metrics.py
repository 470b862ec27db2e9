"""Prometheus metrics. Whoever reads them may be playing, so none moves with a secret action.

That rules out counts of commands, frames, queries and tasks, and the process's own CPU time.
"""

import time
from collections.abc import Callable, Iterator
from datetime import timedelta

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Histogram,
    generate_latest,
)
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from config.ops import health
from lobby.live.sockets import open_sockets
from lobby.models import Match, Room, Timer

OVERDUE_AFTER = timedelta(seconds=10)
PROBES = ("healthz", "readyz", "metrics")
Respond = Callable[[HttpRequest], HttpResponse]

REGISTRY = CollectorRegistry()
RESPONSES = Histogram(
    "duskhall_response_seconds", "Time to answer a page.", ["status"], registry=REGISTRY
)
LIMITS_HIT = Counter("duskhall_limits_hit", "Refusals by a limit.", ["limit"], registry=REGISTRY)


class HallCollector(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily]:
        yield GaugeMetricFamily("duskhall_sockets", "In this process.", open_sockets.copy().total())
        parts = health.parts()
        ready = GaugeMetricFamily("duskhall_ready", "As /readyz reports it.", labels=["part"])
        for part, works in parts.items():
            ready.add_metric([part], works)
        yield ready
        if not parts["database"]:
            return
        rooms = Room.objects.filter(closed_at=None)
        running = Match.objects.filter(pk__in=rooms.values("match"), ended_at=None)
        overdue = Timer.objects.filter(due__lt=timezone.now() - OVERDUE_AFTER).values("match")
        yield GaugeMetricFamily("duskhall_open_rooms", "In the whole hall.", rooms.count())
        yield GaugeMetricFamily("duskhall_running_matches", "In the whole hall.", running.count())
        yield GaugeMetricFamily(
            "duskhall_stalled_matches", "With a timer long overdue.", overdue.distinct().count()
        )


REGISTRY.register(HallCollector())


def count_responses(respond: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponse:
        began = time.monotonic()
        response = respond(request)
        if request.path_info.lstrip("/") not in PROBES:
            RESPONSES.labels(f"{response.status_code // 100}xx").observe(time.monotonic() - began)
        return response

    return middleware


@never_cache
def page(request: HttpRequest) -> HttpResponse:
    """For the bearer of METRICS_TOKEN. No session opens it, an admin's included."""
    given, token = request.headers.get("Authorization", ""), settings.METRICS_TOKEN
    if not (token and constant_time_compare(given, f"Bearer {token}")):
        raise Http404
    return HttpResponse(generate_latest(REGISTRY), content_type=CONTENT_TYPE_LATEST)
