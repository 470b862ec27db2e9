"""Asks a worker for something. A hint that may be lost or repeated: the rows say what is owed."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime

from celery import current_app
from kombu.exceptions import OperationalError

from lobby.live import precedence

logger = logging.getLogger(__name__)

Hint = tuple[str, int | str, datetime | None]
_held: ContextVar[list[Hint] | None] = ContextVar("held", default=None)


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
    precedence.give_way()
    try:
        current_app.send_task(task, [subject], eta=at, retry=False, ignore_result=True)
    except OperationalError as error:
        logger.warning("%s has to wait: %r", task, error)
