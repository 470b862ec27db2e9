import logging
from typing import Any

import celery
from celery import Celery
from celery.signals import setup_logging
from django.db import InterfaceError, OperationalError

from common import disk

logger = logging.getLogger(__name__)


class Task(celery.Task):
    """While the database is away every task fails, so each gets one line and no traceback."""

    throws = (OperationalError, InterfaceError)

    def on_failure(self, exc: BaseException, *details: Any, **more: Any) -> None:
        if isinstance(exc, self.throws) and not disk.is_full():  # which has been logged once
            logger.warning("%s has to wait: %r", self.name, exc)


def make_app() -> Celery:
    made = Celery("duskhall", set_as_current=False, task_cls=Task)
    made.config_from_object("django.conf:settings", namespace="CELERY")
    made.autodiscover_tasks()
    return made


@setup_logging.connect
def keep_our_logging(**_signal: Any) -> None:
    """While this listens, Celery does not replace the formatter that keeps secrets out."""


app = make_app()
app.set_default()
