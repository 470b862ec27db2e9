"""Rebuilds the database from a backup in one transaction, so a failure leaves it as it was."""

from collections.abc import Iterator
from itertools import islice
from typing import Any
from zipfile import ZipFile

from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import (
    DEFAULT_DB_ALIAS,
    DataError,
    IntegrityError,
    connection,
    connections,
    transaction,
)
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from msgspec import DecodeError, json

from config.management.commands.migrate import settle
from config.ops.backups import archive
from config.ops.backups.archive import ArchivedTable, Manifest
from lobby.models import Heartbeat

ROWS_AT_ONCE = 100
BAD_ROWS = (
    KeyError,
    TypeError,
    ValueError,
    DecodeError,
    ValidationError,
    IntegrityError,
    DataError,
)


def restore(backup: ZipFile, manifest: Manifest) -> None:
    """Migrates to the backup's own schema, loads its rows, then migrates on as an upgrade does."""
    plan = archive.plan_for(MigrationExecutor(connection), manifest.migrations)
    with connection.constraint_checks_disabled(), transaction.atomic():
        _drop_tables()
        state = MigrationExecutor(connection, _after_a_migration).migrate([], plan)
        try:
            _fill(archive.models_by_table(state), manifest.tables, backup)
        except BAD_ROWS as error:
            raise archive.damaged(error) from error

        executor = MigrationExecutor(connection, _after_a_migration)
        executor.migrate(executor.loader.graph.leaf_nodes())
        ContentType.objects.clear_cache()
        call_command("migrate", interactive=False, verbosity=0)  # for what apps do after one
        # The time since the backup is an outage, for which every clock is made up.
        if not Heartbeat.objects.exclude(at=None).exists():
            Heartbeat.objects.update_or_create({"at": manifest.made_at}, pk=1)


def _after_a_migration(action: str, *details: Any) -> None:
    settle(connection, action)


def _drop_tables() -> None:
    """Those of any version of the hall, and no others."""
    apps = {app for app, _name in MigrationRecorder(connection).applied_migrations()}
    ours = tuple(f"{app}_" for app in {"django", *apps})
    with connection.schema_editor() as editor:
        for table in connection.introspection.table_names():
            if table.startswith(ours):
                editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})


def _fill(models: dict[str, Any], tables: dict[str, ArchivedTable], backup: ZipFile) -> None:
    if strays := models.keys() ^ tables.keys():
        raise KeyError(min(strays))
    with connection.cursor() as cursor:
        for name, model in models.items():
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(name)}")  # a migration's rows
            _load(cursor, model, tables[name], backup)
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)
    connection.check_constraints()


def _load(cursor: Any, model: Any, table: ArchivedTable, backup: ZipFile) -> None:
    """In plain SQL, since the ORM would stamp rows with the present time."""
    quote, name = connection.ops.quote_name, model._meta.db_table
    by_column = {field.attname: field for field in model._meta.local_concrete_fields}
    fields = [by_column[column] for column in table.columns]
    columns = ", ".join(quote(field.column) for field in fields)
    insert = f"INSERT INTO {quote(name)} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
    rows, loaded = _rows(backup, name, fields), 0
    while batch := list(islice(rows, ROWS_AT_ONCE)):
        cursor.executemany(insert, batch)
        loaded += len(batch)
    if loaded != table.rows:
        raise ValueError(f"{name}: {loaded}/{table.rows}")


def _rows(backup: ZipFile, table: str, fields: list[Any]) -> Iterator[list[Any]]:
    database = connections[DEFAULT_DB_ALIAS]
    with backup.open(archive.member_of(table)) as member:
        for line in member:
            yield [
                None if value is None else field.get_db_prep_save(field.to_python(value), database)
                for field, value in zip(fields, json.decode(line), strict=True)
            ]
