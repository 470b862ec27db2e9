"""The way from a socket to the ORM."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.urls import set_script_prefix

from lobby.live.shifts import Shifts, tidily
from lobby.services import backlog

P = ParamSpec("P")
R = TypeVar("R")

# Channels' own thread is shared by all consumers. SQLite's writers starve unless there is one.
_POOL = ThreadPoolExecutor(
    1 if settings.USES_SQLITE else 4,
    thread_name_prefix="db",
    initializer=lambda: set_script_prefix(settings.PATH_PREFIX or "/"),
)
_SLOW = ThreadPoolExecutor(1, thread_name_prefix="slow")
_shifts_of = lru_cache(maxsize=1)(partial(Shifts, _POOL))


async def db(work: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
    """Returns once the work is committed. The caller's context, such as its language, stays."""
    call, loop = partial(work, *args, **kwargs), asyncio.get_running_loop()
    with backlog.waiting():
        if settings.USES_SQLITE:
            return await _shifts_of(loop).add(call)
        return await loop.run_in_executor(_POOL, tidily, call)


async def slowly(work: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
    """For work that computes for a while between its transactions. No command queues behind it."""
    call = partial(work, *args, **kwargs)
    return await asyncio.get_running_loop().run_in_executor(_SLOW, tidily, call)
