"""Whether this process has lately failed to store something because the disk is full."""

import errno
import logging
import sqlite3
from collections.abc import Iterator
from math import inf
from tempfile import TemporaryFile
from time import monotonic

from django.conf import settings

logger = logging.getLogger(__name__)

REMEMBERED_FOR = 6  # seconds; a page resends a waiting request every 3
PROBE = 64 * 1024  # bytes
NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)  # on the disk, in a quota, under a size limit
POSTGRESQL_DISK_FULL = "53100"

_full_at = -inf


def is_full() -> bool:
    return monotonic() - _full_at < REMEMBERED_FOR


def note(error: BaseException) -> None:
    """The database backends pass every error through here."""
    global _full_at
    if is_cause_of(error):
        if not is_full():
            logger.error("The disk is full. Games wait, and go on once there is space.")
        _full_at = monotonic()


def is_cause_of(error: BaseException | None) -> bool:
    return any(map(_says_full, _causes(error)))


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _says_full(error: BaseException) -> bool:
    if isinstance(error, OSError):
        return error.errno in NO_ROOM
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    # SQLite names the cause only for its main files, not for the log's index or a new file.
    if code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN):
        return _has_no_room()
    return code == sqlite3.SQLITE_FULL or getattr(error, "sqlstate", "") == POSTGRESQL_DISK_FULL


def _has_no_room() -> bool:
    try:
        with TemporaryFile(dir=settings.DATA_DIR, buffering=0) as probe:
            return probe.write(bytes(PROBE)) < PROBE
    except OSError as error:
        return _says_full(error)
