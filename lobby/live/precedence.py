"""Players' commands go first. Python's lock knows no priorities, so other threads stand back.

Beside three busy threads, a command of 5 ms takes 50.
"""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from threading import Event, current_thread, main_thread
from time import monotonic

THREAD_NAME = "db"  # how that of the thread which serves commands begins
LAPSES_AFTER = 0.1  # seconds without a gap: pages and clocks must get on in a hall that is flat out

_claimants: set[Hashable] = set()
_is_clear = Event()
_claimed_until = 0.0


def claim(claimant: Hashable = None) -> None:
    """Only the event loop claims and releases."""
    global _claimed_until
    if not _claimants:
        _is_clear.clear()
        _claimed_until = monotonic() + LAPSES_AFTER
    _claimants.add(claimant)


def release(claimant: Hashable = None) -> None:
    global _claimed_until
    _claimants.discard(claimant)
    if not _claimants:
        _claimed_until = 0.0
        _is_clear.set()


@contextmanager
def claimed() -> Iterator[None]:
    claim(claimant := object())
    try:
        yield
    finally:
        release(claimant)


def is_owed() -> bool:
    """Whether this thread should stand back now."""
    if monotonic() >= _claimed_until:
        return False
    thread = current_thread()
    return thread is not main_thread() and not thread.name.startswith(THREAD_NAME)


def give_way() -> None:
    """For a thread that holds no lock that a command may need."""
    if is_owed():
        _is_clear.wait(_claimed_until - monotonic())
