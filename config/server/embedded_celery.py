"""Celery's workers and beat, as threads of the web process."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from celery.beat import EmbeddedService
from celery.worker import state

from config.celery import app, make_app

THREADS_BY_QUEUE = {"timers": 2, "pictures": 1}


@contextmanager
def workers() -> Iterator[None]:
    state.should_stop = None
    threads = [_start_worker(queue, count) for queue, count in THREADS_BY_QUEUE.items()]
    try:
        yield
    finally:
        state.should_stop = 0  # the exit status; None means "go on"
        for thread in threads:
            thread.join(10)


def _start_worker(queue: str, threads: int) -> Thread:
    own_app = make_app()  # an app remembers one choice of queues
    own_app.finalize()
    controller = own_app.WorkController(
        hostname=f"{queue}@embedded",
        queues=[queue],
        pool_cls="threads",
        concurrency=threads,
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
    thread = Thread(target=controller.start, name=queue, daemon=True)
    thread.start()
    return thread


@contextmanager
def beat() -> Iterator[None]:
    service = EmbeddedService(app, thread=True, scheduler_cls=app.conf.beat_scheduler)
    service.start()
    try:
        yield
    finally:
        service.stop()
