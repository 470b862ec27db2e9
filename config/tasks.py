from celery import shared_task

from config import retention


@shared_task
def tidy() -> None:
    retention.tidy_if_due()
