"""On SQLite, runs the jobs that are waiting under one commit, and pauses while their callers push.

Under load this saves a sync of the disk for each command, and keeps the database's thread and the
event loop from handing the GIL to and fro. docs/performance.md has the gain.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic
from typing import Any, TypeVar

from django.db import Error, close_old_connections, transaction

R = TypeVar("R")

LONGEST_GROUP = 0.05  # seconds, after which no further job is begun


@dataclass
class Job:
    call: Callable[[], Any]
    future: "asyncio.Future[Any]"
    result: Any = None
    error: BaseException | None = None

    def run(self) -> None:
        try:
            self.result, self.error = self.call(), None
        except BaseException as error:
            self.error = error


class GroupCommit:
    def __init__(self, thread: Executor, loop: asyncio.AbstractEventLoop) -> None:
        self.thread, self.loop = thread, loop
        self.waiting: deque[Job] = deque()
        self.is_running = False

    def add(self, call: Callable[[], R]) -> "asyncio.Future[R]":
        self.waiting.append(job := Job(call, self.loop.create_future()))
        if not self.is_running:
            self._start()
        return job.future

    def _start(self) -> None:
        self.is_running = bool(self.waiting)
        if self.is_running:
            self.thread.submit(self._run)

    def _run(self) -> None:
        jobs = [self.waiting.popleft()]
        try:
            if not (self.waiting and self._commit_together(jobs)):
                for job in jobs:
                    job.run()
            close_old_connections()
        finally:
            self.loop.call_soon_threadsafe(self._finish, jobs)

    def _commit_together(self, jobs: list[Job]) -> bool:
        """Adds to the jobs. False if the database failed any of them, and so none is committed."""
        end = monotonic() + LONGEST_GROUP
        with suppress(Exception):
            with transaction.atomic():
                for job in jobs:
                    job.run()
                    if isinstance(job.error, Error) or transaction.get_rollback():
                        raise Error
                    if self.waiting and monotonic() < end:
                        jobs.append(self.waiting.popleft())
            return True
        return False

    def _finish(self, jobs: list[Job]) -> None:
        for job in (it for it in jobs if not it.future.cancelled()):
            if job.error:
                job.future.set_exception(job.error)
            else:
                job.future.set_result(job.result)
        self.loop.call_soon(self._start)  # after the callers, whom those results have woken
