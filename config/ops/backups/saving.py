"""Writes one moment of a hall, while its games go on."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.state import ProjectState
from django.utils import timezone
from msgspec import json

from config.bootstrap.terminal import gettext as _
from config.ops.backups import archive
from config.ops.backups.archive import ArchivedTable, BackupError, Manifest

ROWS_AT_ONCE = 100  # some hold a picture


def save(file: IO[bytes]) -> Manifest:
    with _one_moment(), ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as backup:
        executor = MigrationExecutor(connection)
        applied = sorted(executor.recorder.applied_migrations())
        if not applied:
            raise BackupError(_("There is no hall here to back up. Check --data or DATABASE_URL."))
        state = ProjectState()  # the database's own, which is behind the code before an upgrade
        for migration, _backwards in archive.plan_for(executor, applied):
            migration.mutate_state(state, preserve=False)
        manifest = Manifest(archive.FORMAT, timezone.now(), applied, {})
        for name, model in archive.models_by_table(state).items():
            with backup.open(archive.member_of(name), "w", force_zip64=True) as member:
                manifest.tables[name] = _write_rows(model, member)
        backup.writestr(archive.SECRET_KEY, settings.SECRET_KEY)
        backup.writestr(archive.MANIFEST, json.encode(manifest))
    return manifest


def _write_rows(model: Any, member: IO[bytes]) -> ArchivedTable:
    table = ArchivedTable([field.attname for field in model._meta.local_concrete_fields], 0)
    for row in model._base_manager.order_by().values_list(*table.columns).iterator(ROWS_AT_ONCE):
        member.write(json.encode(row) + b"\n")
        table.rows += 1
    return table


@contextmanager
def _one_moment() -> Iterator[None]:
    """A transaction that sees no later commit, and holds up no writer."""
    database: Any = connections[DEFAULT_DB_ALIAS]
    database.ensure_connection()
    if database.vendor == "sqlite":
        usual, database.transaction_mode = database.transaction_mode, "DEFERRED"
        try:
            with transaction.atomic():
                yield
        finally:
            database.transaction_mode = usual
    else:
        with transaction.atomic(), database.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
