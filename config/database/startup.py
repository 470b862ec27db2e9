"""Waits for the database and migrates it. Any number of processes may do so at once."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, OperationalError, connection
from django.db.migrations.executor import MigrationExecutor

from common import disk
from config.bootstrap import data_folder
from config.bootstrap.terminal import CannotStart
from config.bootstrap.terminal import gettext as _

SECONDS_TO_WAIT = 60  # after a reboot the database may come up later than we do


def migrate(only_if_behind: bool = False) -> None:
    with naming_the_cause():
        _wait_for_database()
        if not only_if_behind or _is_behind():
            call_command("migrate", interactive=False, verbosity=0)


@contextmanager
def naming_the_cause() -> Iterator[None]:
    """Ends a start with one line if the database cannot be used."""
    try:
        yield
    except (DatabaseError, OSError) as error:
        is_full = disk.is_full() or disk.is_cause_of(error)
        if is_full and settings.USES_SQLITE:
            raise data_folder.full(settings.DATA_DIR) from error
        if is_full:
            message = _("The database’s disk is full. Free some space there, then start again.")
        elif settings.USES_SQLITE and type(error) in (DatabaseError, OperationalError):
            message = _("Cannot use the database %(file)s (%(reason)s).")
            message %= {"file": connection.settings_dict["NAME"], "reason": error}
        else:
            raise
        raise CannotStart(message) from error


def _wait_for_database() -> None:
    deadline = time.monotonic() + SECONDS_TO_WAIT
    while True:
        try:
            return connection.ensure_connection()
        except OperationalError as error:
            if connection.vendor == "sqlite":  # a file does not come up later
                raise
            if time.monotonic() > deadline:
                message = _("The database does not answer. Start it, or check DATABASE_URL.")
                raise CannotStart(message) from error
            time.sleep(1)


def _is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))
