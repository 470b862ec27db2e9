"""Asks a worker for something. A hint that may be lost or repeated: the rows say what is owed."""

import logging
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from time import monotonic, sleep

from celery import current_app

logger = logging.getLogger(__name__)

SEND_AFTER = 0.02  # seconds, in which the change that gave the hint is pushed to its pages
FRESH_FOR = 10  # seconds, after which an unsent hint is dropped, so that none pile up

_sender = ThreadPoolExecutor(1, thread_name_prefix="hints")


def send(task: str, subject: int | str, at: datetime | None = None) -> None:
    """From a thread of its own, since Redis may hang and no command must wait for it."""
    _sender.submit(_send, task, subject, at, monotonic())


def _send(task: str, subject: int | str, at: datetime | None, given_at: float) -> None:
    if (age := monotonic() - given_at) >= FRESH_FOR:
        return
    sleep(max(SEND_AFTER - age, 0))
    try:
        current_app.send_task(task, [subject], eta=at, retry=False, ignore_result=True)
    except Exception as error:
        logger.warning("%s has to wait: %r", task, error)
