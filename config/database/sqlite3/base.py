"""An SQLite backend whose writers queue in order.

SQLite itself sleeps and retries, so under load the timers could shut out the players' moves.
"""

from collections import defaultdict
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from threading import Lock
from time import monotonic
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from config.database.error_hook import NotingErrors

WRITES = ("BEGIN IMMEDIATE", "INSERT", "UPDATE", "DELETE")
# By file. The next in line holds the door, so whoever just had a turn cannot slip back in.
_doors_and_turns: defaultdict[str, tuple[Lock, Lock]] = defaultdict(lambda: (Lock(), Lock()))


class DatabaseWrapper(NotingErrors, base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._turn: Lock | None = None
        self.execute_wrappers.append(self._in_turn)

    def without_timeouts(self) -> AbstractContextManager[None]:
        """As on PostgreSQL. Here only the wait for a turn to write has one."""
        return nullcontext()

    def _in_turn(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if sql.startswith(WRITES):
            self._take_turn()
        try:
            return execute(sql, *rest)
        finally:
            self._pass_on_if_done()

    def _take_turn(self) -> None:
        if self._turn:
            return
        door, turn = _doors_and_turns[str(self.settings_dict["NAME"])]
        timeout = self.settings_dict["OPTIONS"]["timeout"]
        end = monotonic() + timeout
        if not door.acquire(timeout=timeout):
            raise OperationalError("database is locked")
        try:
            if not turn.acquire(timeout=max(end - monotonic(), 0)):
                raise OperationalError("database is locked")
        finally:
            door.release()
        self._turn = turn

    def _pass_on_if_done(self) -> None:
        if self._turn and not (self.connection and self.connection.in_transaction):
            turn, self._turn = self._turn, None
            turn.release()

    def commit(self) -> None:
        super().commit()
        self._pass_on_if_done()

    def rollback(self) -> None:
        super().rollback()
        self._pass_on_if_done()

    def close(self) -> None:
        super().close()
        if turn := self._turn:
            self._turn = None
            turn.release()
