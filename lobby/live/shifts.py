"""SQLite's one thread works in shifts: the jobs that are waiting, then one commit, then a rest.

It rests while the jobs' callers send their frames. Side by side, the two threads would pass
Python's lock to and fro at each statement and frame.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor
from time import monotonic
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, Error, connections, transaction

from lobby.services import queues

R = TypeVar("R")

LONGEST_SHIFT = 0.05  # seconds, after which no further job is begun


def tidily(call: Callable[[], R]) -> R:
    try:
        return call()
    finally:
        connections[DEFAULT_DB_ALIAS].close_if_unusable_or_obsolete()


class Job:
    def __init__(self, call: Callable[[], Any], future: "asyncio.Future[Any]") -> None:
        self.call, self.future = call, future
        self.result: Any = None
        self.error: BaseException | None = None

    def attempt(self) -> None:
        try:
            self.result, self.error = self.call(), None
        except BaseException as error:
            self.error = error

    def settle(self) -> None:
        if self.future.cancelled():
            return
        if self.error:
            self.future.set_exception(self.error)
        else:
            self.future.set_result(self.result)


class Shifts:
    def __init__(self, thread: Executor, loop: asyncio.AbstractEventLoop) -> None:
        self.thread, self.loop = thread, loop
        self.waiting: deque[Job] = deque()
        self.is_on = False

    def add(self, call: Callable[[], R]) -> "asyncio.Future[R]":
        job = Job(call, self.loop.create_future())
        self.waiting.append(job)
        if not self.is_on:
            self._begin()
        return job.future

    def _begin(self) -> None:
        self.is_on = bool(self.waiting)
        if self.is_on:
            self.thread.submit(self._work)

    def _work(self) -> None:
        jobs, hints = [self.waiting.popleft()], list[queues.Hint]()
        try:
            with queues.held_in(hints):
                is_done = bool(self.waiting) and tidily(lambda: self._commit_together(jobs))
                if not is_done:
                    for job in jobs:
                        tidily(job.attempt)
        finally:
            self.loop.call_soon_threadsafe(self._end, jobs, hints)

    def _commit_together(self, jobs: list[Job]) -> bool:
        """Adds to the jobs. False if the database failed any of them, and so none is committed."""
        end = monotonic() + LONGEST_SHIFT
        try:
            with transaction.atomic():
                for job in jobs:
                    job.attempt()
                    if isinstance(job.error, Error) or transaction.get_rollback():
                        raise Error
                    if self.waiting and monotonic() < end:
                        jobs.append(self.waiting.popleft())
        except Exception:
            return False
        return True

    def _end(self, jobs: list[Job], hints: list[queues.Hint]) -> None:
        for job in jobs:
            job.settle()
        for hint in hints:  # these and the next shift come after the callers
            self.loop.call_soon(self.thread.submit, queues.send, *hint)
        self.loop.call_soon(self._begin)
