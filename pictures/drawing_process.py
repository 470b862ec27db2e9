"""A child process at low priority for drawing and other heavy work, so that no game waits."""

import gc
import logging
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import cache
from threading import Thread
from typing import TypeVar

import django
from django.db import connections

logger = logging.getLogger(__name__)
T = TypeVar("T")

LONGEST_JOB = 300  # seconds, at low priority on a busy machine


def run(job: Callable[..., T], *arguments: object) -> T | None:
    """Calls a function of plain values there. None if the process died or hung."""
    try:
        return _process().submit(_work, job, *arguments).result(LONGEST_JOB)
    except (BrokenProcessPool, TimeoutError):
        logger.error("The drawing process died or hung. The next picture starts a new one.")
        for process in multiprocessing.active_children():  # the hall has no others
            process.kill()
        _process.cache_clear()
        return None


def _work(job: Callable[..., T], *arguments: object) -> T:
    try:
        return job(*arguments)
    finally:
        connections.close_all()  # uploaded avatars are read from the database


@cache
def _process() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_set_up)


def _set_up() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which ends us
    if hasattr(os, "nice"):
        os.nice(10)
    if sys.platform == "linux":  # where a nice process would still finish its time slice first
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    Thread(target=_end_with_parent, daemon=True).start()
    gc.disable()  # starting makes much, and little garbage
    django.setup()
    gc.enable()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
