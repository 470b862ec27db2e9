from uuid import UUID

from celery import shared_task

from lobby.matches import albums
from lobby.rooms import timers


@shared_task
def fire(token: str) -> None:
    timers.fire(UUID(token))


@shared_task
def start(room_id: int) -> None:
    timers.start_if_due(room_id)


@shared_task
def sweep() -> None:
    timers.sweep()


@shared_task
def draw(album_id: int) -> None:
    albums.draw(album_id)
