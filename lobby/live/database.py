"""The way from a socket to the ORM."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from functools import lru_cache, partial
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connections
from django.urls import set_script_prefix

P = ParamSpec("P")
R = TypeVar("R")

# Channels' own thread is shared by all consumers. SQLite's writers starve unless there is one.
_POOL = ThreadPoolExecutor(
    1 if settings.USES_SQLITE else 4,
    thread_name_prefix="db",
    initializer=lambda: set_script_prefix(settings.PATH_PREFIX or "/"),
)


async def db(work: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
    """The caller's context, such as its language, does not go along."""
    call, loop = partial(work, *args, **kwargs), asyncio.get_running_loop()
    async with _turns(loop) if settings.USES_SQLITE else nullcontext():
        return await loop.run_in_executor(_POOL, _tidily, call)


@lru_cache(maxsize=1)
def _turns(_loop: asyncio.AbstractEventLoop) -> asyncio.Lock:
    """The next job starts once the last one's caller has sent its frames.

    Side by side, the two threads would pass Python's lock to and fro at each statement and frame.
    """
    return asyncio.Lock()


def _tidily(call: Callable[[], R]) -> R:
    try:
        return call()
    finally:
        connections[DEFAULT_DB_ALIAS].close_if_unusable_or_obsolete()
