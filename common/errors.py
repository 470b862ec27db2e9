"""Tells the machine's errors from our own, and keeps one of our own to the part that raised it."""

import logging
from time import monotonic

from django.db import InterfaceError, OperationalError

logger = logging.getLogger(__name__)

# The fault of the database or the machine, so the same work may succeed later.
OUTAGES = (OperationalError, InterfaceError, OSError, MemoryError)
SECONDS_BETWEEN_REPORTS = 60  # of one part, which may fail for every reader at every push

_reported_at: dict[str, float] = {}


class isolated:
    """Logs an exception and goes on after the block. `part` is one of a few fixed names."""

    def __init__(self, part: str) -> None:
        self.part = part

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if is_ours := isinstance(error, Exception) and not isinstance(error, OUTAGES):
            report(self.part)
        return is_ours


def report(part: str) -> None:
    """Logs the exception that is being handled."""
    now = monotonic()
    if part not in _reported_at or now - _reported_at[part] > SECONDS_BETWEEN_REPORTS:
        _reported_at[part] = now
        logger.exception("%s failed, and was left out", part)
