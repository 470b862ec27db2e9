"""Bounds the processor time that one visitor's pages can take, whichever pages they repeat.

An address has a budget. While that is spent, or the address has many requests under way, each
person behind it goes on a budget of their own, one request at a time. Its strangers share one.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from threading import Lock
from time import monotonic, thread_time

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from config.ops.metrics import LIMITS_HIT
from config.web.error_pages import try_later
from config.web.proxies import address_of

REFILL = 0.1  # seconds of processor time for each that passes
AT_ONCE = 8  # requests of one address, side by side
LONGEST_WAIT = 30  # seconds, for a visitor's earlier requests
PROBES = ("/healthz", "/readyz")
Respond = Callable[[HttpRequest], HttpResponse]


class Budget:
    def __init__(self) -> None:
        self.repaid_at = 0.0  # the monotonic time by which all that was spent is refilled
        self.requests = 0
        self.turn = Lock()

    @property
    def is_spent(self) -> bool:
        return bool((self.repaid_at - monotonic()) * REFILL > settings.TIME_BUDGET)

    def serve(self, respond: Respond, request: HttpRequest) -> HttpResponse:
        began = thread_time()
        try:
            return respond(request)
        finally:
            self.repaid_at = max(self.repaid_at, monotonic()) + (thread_time() - began) / REFILL


class TimeBudgetMiddleware:
    def __init__(self, respond: Respond) -> None:
        self.respond = respond
        self.budgets: dict[Hashable, Budget] = {}
        self.lock, self.tidy_at = Lock(), 0

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.path_info in PROBES:
            return self.respond(request)
        address = address_of(request)
        with self._budget_of(address) as shared:
            if shared.requests <= AT_ONCE and not shared.is_spent:
                return shared.serve(self.respond, request)
            user_id = request.session.get(SESSION_KEY)
            with self._budget_of(("user", user_id) if user_id else ("strangers", address)) as own:
                return self._in_turn(own, request)

    def _in_turn(self, budget: Budget, request: HttpRequest) -> HttpResponse:
        if budget.turn.locked():
            connection.close()  # a request that waits must not keep one from the pool
        if budget.turn.acquire(timeout=LONGEST_WAIT):
            try:
                if not budget.is_spent:
                    return budget.serve(self.respond, request)
            finally:
                budget.turn.release()
        LIMITS_HIT.labels("page_time").inc()
        text = _("You have asked for a great many pages in a short time. Wait a few seconds.")
        return try_later(request, "too_fast", text, HTTPStatus.TOO_MANY_REQUESTS)

    @contextmanager
    def _budget_of(self, visitor: Hashable) -> Iterator[Budget]:
        with self.lock:
            if len(self.budgets) > self.tidy_at:
                self._forget_the_repaid()
            budget = self.budgets.setdefault(visitor, Budget())
            budget.requests += 1
        try:
            yield budget
        finally:
            with self.lock:
                budget.requests -= 1

    def _forget_the_repaid(self) -> None:
        now, everyone = monotonic(), self.budgets.items()
        self.budgets = {who: it for who, it in everyone if it.requests or it.repaid_at > now}
        self.tidy_at = 2 * len(self.budgets) + 100
