"""Asks a worker for something. A hint that may be lost or repeated: the rows say what is owed."""

import logging
from datetime import datetime

from celery import current_app
from kombu.exceptions import OperationalError

logger = logging.getLogger(__name__)


def send(task: str, subject: int | str, at: datetime | None = None) -> None:
    try:
        current_app.send_task(task, [subject], eta=at, retry=False, ignore_result=True)
    except OperationalError as error:
        logger.warning("%s has to wait: %r", task, error)
