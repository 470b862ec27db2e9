from celery import shared_task

from records import recomputing, recording, seasons
from records.models import Ledger


@shared_task
def keep_up() -> None:
    if Ledger.objects.filter(has_backlog=True).exists() or recording.unentered().exists():
        recording.catch_up()
    seasons.turn()


@shared_task
def recompute() -> None:
    recomputing.recompute()
