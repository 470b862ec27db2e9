from celery import shared_task

from tower.progress import settling


@shared_task
def catch_up() -> None:
    settling.catch_up()
