"""A bound on the long loops of a page, since a pack within all limits can still be very heavy."""

from collections.abc import Iterable, Iterator
from time import thread_time
from typing import TypeVar

SECONDS = 2.0  # of this thread's own work, so that a busy machine is no reason to give up
T = TypeVar("T")


class TooHeavy(Exception):
    pass


def time_limited(steps: Iterable[T]) -> Iterator[T]:
    """Gives each step, until the loop over them has worked for too long."""
    deadline = thread_time() + SECONDS
    for step in steps:
        if thread_time() > deadline:
            raise TooHeavy
        yield step
