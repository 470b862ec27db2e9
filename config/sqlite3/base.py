"""SQLite's own waiting is to sleep and try again, so a busy writer can shut out the others.

In a loaded hall that would be the clocks, which run on while no player's move gets in.
"""

from collections import defaultdict
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from threading import Lock
from time import monotonic
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from config.database_errors import NotingErrors
from lobby.live import precedence

WRITES = ("BEGIN IMMEDIATE", "INSERT", "UPDATE", "DELETE")
# By file. The next in line holds the door, so whoever just had a turn cannot slip back in.
_doors_and_turns: defaultdict[str, tuple[Lock, Lock]] = defaultdict(lambda: (Lock(), Lock()))


@lru_cache(maxsize=128)
def _with_question_marks(query: str) -> str:
    return base.FORMAT_QMARK_REGEX.sub("?", query).replace("%%", "%")


class Cursor(base.SQLiteCursorWrapper):
    def convert_query(self, query: str, *, param_names: Any = None) -> str:
        """Django's takes longer than SQLite does to run a statement that it has seen."""
        if param_names is None:
            return _with_question_marks(query)
        return super().convert_query(query, param_names=param_names)


class DatabaseWrapper(NotingErrors, base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._turn: Lock | None = None
        self.execute_wrappers.append(self._in_turn)

    def without_timeouts(self) -> AbstractContextManager[None]:
        """As on PostgreSQL. Here only the wait for a turn to write has one."""
        return nullcontext()

    def create_cursor(self, name: Any = None) -> Any:
        return self.connection.cursor(factory=Cursor)

    def _in_turn(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if not self._turn:
            precedence.give_way()
            if sql.startswith(WRITES):
                self._take_turn()
                if precedence.is_owed():  # a command came while this thread was in line
                    self._pass_on_if_done()
                    precedence.give_way()
                    self._take_turn()
        try:
            return execute(sql, *rest)
        finally:
            self._pass_on_if_done()

    def _take_turn(self) -> None:
        if self._turn:
            return
        door, turn = _doors_and_turns[str(self.settings_dict["NAME"])]
        patience = self.settings_dict["OPTIONS"]["timeout"]
        end = monotonic() + patience
        if not door.acquire(timeout=patience):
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
