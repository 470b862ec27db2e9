from celery import shared_task

from nights import opening


@shared_task
def tend() -> None:
    opening.run_due()
