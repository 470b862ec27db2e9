"""A process of its own for drawing, so that no picture ever holds up a table's interpreter."""

import gc
import logging
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from functools import cache
from threading import Lock, Thread
from typing import TypeVar

import django
from django.db import connection, connections
from django.utils import translation

from lobby.games import GAMES, Story

logger = logging.getLogger(__name__)
T = TypeVar("T")

LONGEST_JOB = 300  # seconds, at low priority on a busy machine
LONGEST_WAIT = 10  # seconds, for a request's turn
_turn = Lock()


def draw(game: str, story: Story, style: str, language: str) -> list[bytes | None]:
    return run(draw_here, game, story, style, language) or []


def run(job: Callable[..., T], *arguments: object) -> T | None:
    """Any heavy function of plain values. None if the process died or hung."""
    try:
        return _process().submit(_work, job, *arguments).result(LONGEST_JOB)
    except (BrokenProcessPool, TimeoutError):
        logger.error("The drawing process died or hung. The next picture starts a new one.")
        for process in multiprocessing.active_children():  # the hall has no others
            process.kill()
        _process.cache_clear()
        return None


@contextmanager
def turn() -> Iterator[bool]:
    """Lets one request at a time order a picture. False if its turn did not come in time.

    A crowd that follows one link so has its picture drawn once, and recaps wait for one at most.
    """
    if not connection.in_atomic_block:
        connection.close()  # or the crowd would keep the pool from the tables
    has_turn = _turn.acquire(timeout=LONGEST_WAIT)
    try:
        yield has_turn
    finally:
        if has_turn:
            _turn.release()


def _work(job: Callable[..., T], *arguments: object) -> T:
    try:
        return job(*arguments)
    finally:
        connections.close_all()  # uploaded avatars are read from the database


def draw_here(game: str, story: Story, style: str, language: str) -> list[bytes | None]:
    drawn: list[bytes | None] = []
    with translation.override(language):
        for page in GAMES[game].pictures.pages(story, style):
            try:
                drawn.append(page.draw())
            except Exception:
                logger.exception("A page could not be drawn")
                drawn.append(None)
    return drawn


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
