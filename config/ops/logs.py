"""Log lines that can be shown to anybody, a host who is playing included."""

import logging
import re
import traceback
from collections.abc import Iterator
from copy import copy
from typing import Any

from django.db.utils import InterfaceError, OperationalError

from common import disk

WITHHELD = "[withheld]"
SECRETS = re.compile(
    r"""(?<=://)[^/\s@]+(?=@)                        # a password in an address
      | (?:(?<=/me/)|(?<=/first-admin/)|(?<=/r/)|(?<=/nights/)|(?<=/invite/))[^/\s'"]+
      | \bdusk_\w+                                   # a token of the API
      | (?<=/v1/rooms/)[^/\s'"]+
      | (?<=/)[0-9a-z]{16,}\b                        # any other token in a path
      | (?<=\?)[^\s'"=?]+=[^\s'"]*                   # a query
    """,
    re.VERBOSE | re.IGNORECASE,
)
# These speak of the machine or the code. Any other error may quote a card, a seed or a chat line.
TELLS_NO_SECRET = (OSError, OperationalError, InterfaceError, ImportError, NameError)


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        record, message = copy(record), record.getMessage()
        # daphne and Celery quote the error in the message too.
        for error in _chain(record.exc_info[1] if record.exc_info else None):
            if str(error) and not isinstance(error, TELLS_NO_SECRET):
                message = message.replace(repr(error), WITHHELD).replace(str(error), WITHHELD)
        record.msg, record.args, record.exc_text = SECRETS.sub(WITHHELD, message), None, None
        return super().format(record)

    def formatException(self, exc_info: Any) -> str:
        return "\n".join(
            "Traceback (most recent call last):\n"
            + "".join(traceback.format_tb(error.__traceback__))
            + SECRETS.sub(WITHHELD, _describe(error))
            for error in reversed(list(_chain(exc_info[1])))
        )


class WithoutFullDiskTracebacks(logging.Filter):
    """That the disk is full is logged once. A traceback for each request would only fill it."""

    def filter(self, record: logging.LogRecord) -> bool:
        return not (record.exc_info and disk.is_full() and disk.is_cause_of(record.exc_info[1]))


def _describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error if isinstance(error, TELLS_NO_SECRET) else WITHHELD}"


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
