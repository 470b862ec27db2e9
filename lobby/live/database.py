"""Runs database work for sockets, off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import lru_cache, partial
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.db import close_old_connections
from django.urls import set_script_prefix

from lobby.live.group_commit import GroupCommit
from lobby.rooms import backlog

P = ParamSpec("P")
R = TypeVar("R")


def thread_pool(name: str, size: int) -> Executor:
    return ThreadPoolExecutor(size, name, lambda: set_script_prefix(settings.PATH_PREFIX or "/"))


# Channels' own thread is shared by all consumers. SQLite's writers starve unless there is one.
_COMMANDS = thread_pool("db", 1 if settings.USES_SQLITE else 4)
_group_commit_of = lru_cache(maxsize=1)(partial(GroupCommit, _COMMANDS))
_SLOW = thread_pool("slow", 1)


async def db(work: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
    """For quick work. A deadline that falls meanwhile waits for it."""
    with backlog.waiting():
        if settings.USES_SQLITE:
            call = partial(work, *args, **kwargs)
            return await _group_commit_of(asyncio.get_running_loop()).add(call)
        return await run_in(_COMMANDS, work, *args, **kwargs)


async def slowly(work: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
    """For work that computes for a while between its transactions. No command queues behind it."""
    return await run_in(_SLOW, work, *args, **kwargs)


async def run_in(pool: Executor, work: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
    call = partial(work, *args, **kwargs)
    return await asyncio.get_running_loop().run_in_executor(pool, _and_close, call)


def _and_close(call: Callable[[], R]) -> R:
    try:
        return call()
    finally:
        close_old_connections()
