from uuid import UUID

from celery import shared_task

from tower.contests import closing, dailies, entries


@shared_task
def open_days() -> None:
    dailies.open_days()


@shared_task
def verify(run_id: str) -> None:
    entries.verify(UUID(run_id))


@shared_task
def catch_up() -> None:
    entries.requeue_pending()
    closing.settle_days()


@shared_task
def repair() -> None:
    """Enters and verifies the runs that errors left out. It reads every run, so it runs seldom."""
    entries.enter_missed()
    entries.requeue_given_up()
