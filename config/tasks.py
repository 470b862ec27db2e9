from celery import shared_task
from django.db import connection

from config.database.sqlite3 import files
from config.ops import retention


@shared_task
def tidy() -> None:
    retention.tidy_if_due()


@shared_task
def checkpoint() -> None:
    files.checkpoint(connection)
