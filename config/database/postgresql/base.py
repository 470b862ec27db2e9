from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db.backends.postgresql import base
from psycopg import OperationalError
from psycopg_pool import ConnectionPool

from config.database.error_hook import NotingErrors
from config.database.postgresql.connections import SERVER_LIMITS, Connection, NoAnswer

GREETING_WITHIN = 5  # seconds, for a connection from the pool to show that it lives


class DatabaseWrapper(NotingErrors, base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if pool := self.settings_dict["OPTIONS"].get("pool"):
            pool["connection_class"] = Connection

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """One dead connection has all the idle ones checked at once.

        CONN_HEALTH_CHECKS would take them one by one, and wait 1, 2, 4, 8… seconds between them.
        """
        connection = super().get_new_connection(conn_params)
        if (pool := self.pool) is None:
            return connection
        try:
            with connection.waiting(GREETING_WITHIN):
                ConnectionPool.check_connection(connection)
        except OperationalError as error:
            pool.putconn(connection)
            if isinstance(error, NoAnswer):  # each of the others would take as long
                raise
            pool.check()
            return super().get_new_connection(conn_params)
        return connection

    @contextmanager
    def without_timeouts(self) -> Iterator[None]:
        """For a migration, a backup or a restore, which take as long as the hall is large."""
        self.ensure_connection()
        connection = self.connection
        if connection.timeout is None:
            yield
            return
        connection.set_server_limits(dict.fromkeys(SERVER_LIMITS, "0"))
        try:
            with connection.waiting(None):
                yield
        finally:
            if not connection.closed:
                connection.set_server_limits(SERVER_LIMITS)
