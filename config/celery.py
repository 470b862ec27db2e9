from typing import Any

from celery import Celery
from celery.signals import setup_logging


def make_app() -> Celery:
    made = Celery("duskhall", set_as_current=False)
    made.config_from_object("django.conf:settings", namespace="CELERY")
    made.autodiscover_tasks()
    return made


@setup_logging.connect
def keep_our_logging(**_signal: Any) -> None:
    """While this listens, Celery does not replace the formatter that keeps secrets out."""


app = make_app()
app.set_default()
