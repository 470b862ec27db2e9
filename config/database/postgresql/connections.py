"""A connection on which neither side waits for ever. Neither psycopg nor Django has a setting."""

from collections.abc import Generator, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any, Self

import psycopg

ANSWER_WITHIN = 20.0  # seconds
# The server's own, so that a process that hangs while it holds a room's lock loses the lock.
SERVER_LIMITS = {"lock_timeout": "15s", "idle_in_transaction_session_timeout": "20s"}


class NoAnswer(psycopg.OperationalError):
    pass


class Connection(psycopg.Connection[Any]):
    timeout: float | None = ANSWER_WITHIN

    @classmethod
    def connect(cls, *args: Any, **kwargs: Any) -> Self:
        connection = super().connect(*args, **kwargs)
        connection.set_server_limits(SERVER_LIMITS)
        return connection

    def set_server_limits(self, limits: dict[str, str]) -> None:
        self.execute(";".join(f"SET {name} = '{limit}'" for name, limit in limits.items()).encode())

    @contextmanager
    def waiting(self, seconds: float | None) -> Iterator[None]:
        usual, self.timeout = self.timeout, seconds
        try:
            yield
        finally:
            self.timeout = usual

    def wait(self, gen: Any, *args: Any, **kwargs: Any) -> Any:
        """Every exchange with the server passes through here."""
        try:
            timed = gen if self.timeout is None else _within(self.timeout, gen)
            return super().wait(timed, *args, **kwargs)
        except NoAnswer:
            self.pgconn.finish()  # a late answer would be taken for the next statement's
            raise


def _within(seconds: float, exchange: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
    """psycopg resumes an exchange ten times a second, whether or not its socket is ready."""
    end = monotonic() + seconds
    try:
        wanted = next(exchange)
        while (ready := (yield wanted)) or monotonic() < end:
            wanted = exchange.send(ready)
    except StopIteration as done:
        return done.value
    raise NoAnswer(f"PostgreSQL has not answered for {seconds:g} seconds")
