from uuid import UUID

from celery import shared_task

from lobby.services import timers


@shared_task
def fire(token: str) -> None:
    timers.fire(UUID(token))


@shared_task
def sweep() -> None:
    timers.sweep()
