"""Players' commands go first. Python's lock knows no priorities, so other threads stand back."""

from threading import Event, current_thread
from time import monotonic

THREAD_NAME = "db"  # how that of the thread which serves commands begins
LONGEST_WAIT = 0.01  # seconds, so that pages and clocks still get on in a hall that is flat out
LAPSES_AFTER = 0.25

_is_clear = Event()
_claimed_until = 0.0


def claim() -> None:
    global _claimed_until
    _is_clear.clear()
    _claimed_until = monotonic() + LAPSES_AFTER


def release() -> None:
    _is_clear.set()


def give_way() -> None:
    """For a thread that holds no lock that a command may need."""
    if monotonic() < _claimed_until and not current_thread().name.startswith(THREAD_NAME):
        _is_clear.wait(LONGEST_WAIT)
