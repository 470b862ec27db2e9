"""Passes every database error to `common.disk`, which tells whether the disk is full."""

from functools import cached_property
from typing import Any

from django.db.utils import DatabaseErrorWrapper

from common import disk


class _Wrapper(DatabaseErrorWrapper):
    def __exit__(self, exc_type: Any, exc_value: Any, traceback: Any) -> None:
        if exc_value is not None:
            disk.note(exc_value)
        super().__exit__(exc_type, exc_value, traceback)


class NotingErrors:
    """Django runs each connect, statement and commit inside `wrap_database_errors`."""

    @cached_property
    def wrap_database_errors(self: Any) -> DatabaseErrorWrapper:
        return _Wrapper(self)
