from celery import shared_task
from django.db import connection

from config import retention


@shared_task
def tidy() -> None:
    retention.tidy_if_due()


@shared_task
def checkpoint() -> None:
    """Moves SQLite's log into its file, while others go on writing."""
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")
