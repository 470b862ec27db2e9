"""Requests that have reached the hall and wait for the database. A deadline lets them go first.

A process knows its own. Of those in other processes it can only guess: if the database has just
kept it waiting, it has kept them waiting too.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from time import monotonic, sleep

from django.conf import settings

LONGEST_WAIT = 3.0  # seconds that a deadline gives to this process's requests
NOTICEABLE, LONGEST_GUESS = 0.2, 1.0  # seconds of delay; seconds given to the others' after it
LOOK_EVERY = 0.005

_arrivals: dict[object, float] = {}
_others_done_at = -inf


@contextmanager
def waiting() -> Iterator[None]:
    _arrivals[key := object()] = monotonic()
    try:
        yield
    finally:
        del _arrivals[key]


def note_delay(began: float) -> None:
    """A quick piece of database work that `began` at this monotonic time has ended."""
    global _others_done_at
    now = monotonic()
    if settings.REDIS_URL and now - began > NOTICEABLE:
        _others_done_at = max(_others_done_at, now + min(now - began, LONGEST_GUESS))


def wait_for_those_before(moment: float) -> None:
    """For a thread that holds no lock."""
    end = monotonic() + LONGEST_WAIT
    sleep(max(_others_done_at - monotonic(), 0))
    while min(_arrivals.copy().values(), default=inf) < moment and monotonic() < end:
        sleep(LOOK_EVERY)
