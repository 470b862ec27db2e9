"""The way from a socket to the ORM."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from channels.db import database_sync_to_async
from django.conf import settings

P = ParamSpec("P")
R = TypeVar("R")

# Channels' own thread is shared by all consumers. SQLite's writers starve unless there is one.
_POOL = ThreadPoolExecutor(1 if settings.USES_SQLITE else 4, thread_name_prefix="db")


async def db(work: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
    call = database_sync_to_async(work, thread_sensitive=False, executor=_POOL)
    result: R = await call(*args, **kwargs)
    return result
