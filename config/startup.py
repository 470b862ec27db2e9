"""The database as a starting process needs it. Any number of them may start at once."""

import time

from django.core.management import call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor

from config.terminal import CannotStart
from config.terminal import gettext as _

SECONDS_TO_WAIT = 60  # after a reboot the database may come up later than we do


def migrate(only_if_behind: bool = False) -> None:
    _wait_for_database()
    if not only_if_behind or _is_behind():
        call_command("migrate", interactive=False, verbosity=0)


def _wait_for_database() -> None:
    deadline = time.monotonic() + SECONDS_TO_WAIT
    while True:
        try:
            return connection.ensure_connection()
        except OperationalError as error:
            if time.monotonic() > deadline:
                message = _("The database does not answer. Start it, or check DATABASE_URL.")
                raise CannotStart(message) from error
            time.sleep(1)


def _is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))
