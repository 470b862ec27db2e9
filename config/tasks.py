from celery import shared_task
from django.db import connection

from config import retention
from config.sqlite3 import files


@shared_task
def tidy() -> None:
    retention.tidy_if_due()


@shared_task
def checkpoint() -> None:
    files.checkpoint(connection)
