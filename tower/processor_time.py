"""Limits the processor time that one player's moves may take in this process."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from threading import Lock
from time import monotonic, thread_time

from lobby.kit.rules import Refused

AT_ONCE, PER_SECOND = 20.0, 0.25  # seconds of processor time
DEPOSIT = 0.25  # held while the work runs, which bounds requests that come together
MOST_CHARGED = 5.0  # a visitor who happens to load the hall's packs does not pay for all of it

_paid_off_at: dict[Hashable, float] = {}  # by visitor: when the allowance is full again
_lock = Lock()


@contextmanager
def spending(visitor: Hashable) -> Iterator[None]:
    """Charges the work of this thread. Raises Refused if the visitor has nothing left."""
    with _lock:
        if (_paid_off_at.get(visitor, 0) - monotonic()) * PER_SECOND >= AT_ONCE:
            raise Refused("too_fast")
        _charge(visitor, DEPOSIT)
    began = thread_time()
    try:
        yield
    finally:
        with _lock:
            _charge(visitor, min(thread_time() - began, MOST_CHARGED) - DEPOSIT)


def _charge(visitor: Hashable, seconds: float) -> None:
    now = monotonic()
    if visitor not in _paid_off_at:
        for other in [other for other, at in _paid_off_at.items() if at <= now]:
            del _paid_off_at[other]
    owed_from = _paid_off_at.get(visitor, now)
    # A refund must not be cut short by the time that the work took.
    _paid_off_at[visitor] = (max(owed_from, now) if seconds > 0 else owed_from) + (
        seconds / PER_SECOND
    )


def forget_all() -> None:
    _paid_off_at.clear()
