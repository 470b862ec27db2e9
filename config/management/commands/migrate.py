from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management.commands import migrate
from django.db import connections, transaction
from filelock import FileLock

from config.bootstrap.terminal import gettext as _
from config.database.sqlite3 import files

LOCK_NUMBER = int.from_bytes(b"duskhall")


class Command(migrate.Command):
    """One at a time, since every web process migrates as it starts, and all in one transaction.

    Django commits some migrations before their record, and a kill between the two is fatal.
    """

    def handle(self, *args: Any, **options: Any) -> None:
        database: Any = connections[options["database"]]
        self.database, self.has_begun = database, False
        with (
            database.without_timeouts(),
            _alone(database),
            database.constraint_checks_disabled(),  # SQLite cannot, once in a transaction
            transaction.atomic(database.alias),
        ):
            super().handle(*args, **options)

    def migration_progress_callback(self, action: str, *args: Any, **kwargs: Any) -> None:
        if not self.has_begun and self.database.vendor == "sqlite":
            self.has_begun = True
            if copy := files.copy_before_upgrade(self.database):
                message = _("Upgrading the database. A copy of the old one is in %(file)s.")
                self.stdout.write(message % {"file": copy})
        settle(self.database, action)
        super().migration_progress_callback(action, *args, **kwargs)


def settle(database: Any, action: str) -> None:
    """PostgreSQL alters no table whose rows still wait for their check."""
    if action in ("apply_success", "unapply_success") and database.vendor == "postgresql":
        database.check_constraints()


@contextmanager
def _alone(connection: Any) -> Iterator[None]:
    if connection.vendor == "sqlite":
        with FileLock(f"{connection.settings_dict['NAME']}.migrating"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [LOCK_NUMBER])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [LOCK_NUMBER])
