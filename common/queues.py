"""Asks a worker for something. A hint that may be lost or repeated: the rows say what is owed."""

import logging
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from time import monotonic

from celery import current_app
from django.conf import settings

logger = logging.getLogger(__name__)

FRESH_FOR = 10  # seconds, after which an unsent hint is dropped, so that none pile up

_sender = ThreadPoolExecutor(1, thread_name_prefix="hints")


def send(task: str, subject: int | str, at: datetime | None = None) -> None:
    if settings.REDIS_URL:  # which may hang, and no command must wait for it
        _sender.submit(_send_if_fresh, task, subject, at, monotonic())
    else:
        _send(task, subject, at)


def _send_if_fresh(task: str, subject: int | str, at: datetime | None, given_at: float) -> None:
    if monotonic() - given_at < FRESH_FOR:
        _send(task, subject, at)


def _send(task: str, subject: int | str, at: datetime | None) -> None:
    try:
        current_app.send_task(task, [subject], eta=at, retry=False, ignore_result=True)
    except Exception as error:
        logger.warning("%s has to wait: %r", task, error)
