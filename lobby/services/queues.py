"""Asks a worker for something. A hint that may be lost or repeated: the rows say what is owed."""

import logging
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime
from time import monotonic

from celery import current_app
from django.conf import settings

logger = logging.getLogger(__name__)

FRESH_FOR = 10  # seconds, after which an unsent hint is dropped, so that none pile up

Hint = tuple[str, int | str, datetime | None]
_held: ContextVar[list[Hint] | None] = ContextVar("held", default=None)
_sender = ThreadPoolExecutor(1, thread_name_prefix="hints")


@contextmanager
def held_in(hints: list[Hint]) -> Iterator[None]:
    """For a caller that has something more urgent to do before it sends them."""
    token = _held.set(hints)
    try:
        yield
    finally:
        _held.reset(token)


def send(task: str, subject: int | str, at: datetime | None = None) -> None:
    if (held := _held.get()) is not None:
        held.append((task, subject, at))
        return
    if settings.REDIS_URL:  # which may hang, and no command must wait for it
        _sender.submit(_send_if_fresh, (task, subject, at), monotonic())
    else:
        _send(task, subject, at)


def _send_if_fresh(hint: Hint, given_at: float) -> None:
    if monotonic() - given_at < FRESH_FOR:
        _send(*hint)


def _send(task: str, subject: int | str, at: datetime | None) -> None:
    try:
        current_app.send_task(task, [subject], eta=at, retry=False, ignore_result=True)
    except Exception as error:
        logger.warning("%s has to wait: %r", task, error)
