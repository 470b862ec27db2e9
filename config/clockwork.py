"""Celery's worker and beat, as threads of the web process."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from celery.beat import EmbeddedService
from celery.worker import state

from config.celery import app


@contextmanager
def worker() -> Iterator[None]:
    app.finalize()
    state.should_stop = None
    controller = app.WorkController(
        pool_cls="threads",
        concurrency=2,
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
    thread = Thread(target=controller.start, name="worker", daemon=True)
    thread.start()
    try:
        yield
    finally:
        state.should_stop = 0  # the exit status; None means "go on"
        thread.join(10)


@contextmanager
def beat() -> Iterator[None]:
    service = EmbeddedService(app, thread=True, scheduler_cls=app.conf.beat_scheduler)
    service.start()
    try:
        yield
    finally:
        service.stop()
