"""Plain SQL for the few statements that every command runs. Use the ORM for all else.

The ORM takes several times as long to build one of these as the database takes to run it:
docs/performance.md has the gain. Only documented parts of Django are used, and no signal is sent.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model


def select(query: str, *parameters: Any) -> list[tuple[Any, ...]]:
    """As the driver gives them, so SQLite's times are in UTC but naive, and its UUIDs are text."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(query, parameters)
        return list(cursor.fetchall())


def insert(*rows: Model, or_ignore: bool = False) -> int:
    """Gives the number of new rows. They do not learn their ids."""
    return _for_each(rows, *_inserting(rows[0]._meta, or_ignore))


def update(rows: Sequence[Model], names: Sequence[str]) -> None:
    """As `bulk_update`."""
    if rows and names:
        _for_each(rows, *_updating(rows[0]._meta, *names))


@cache
def _inserting(meta: Any, or_ignore: bool) -> tuple[str, list[Any]]:
    fields = [field for field in meta.concrete_fields if not field.primary_key]
    columns, marks = ",".join(f'"{it.column}"' for it in fields), ",".join(["%s"] * len(fields))
    statement = f"INSERT INTO {meta.db_table} ({columns}) VALUES ({marks})"
    return statement + " ON CONFLICT DO NOTHING" * or_ignore, fields


@cache
def _updating(meta: Any, *names: str) -> tuple[str, list[Any]]:
    fields = [meta.get_field(name) for name in names]
    changes = ",".join(f'"{field.column}" = %s' for field in fields)
    return f"UPDATE {meta.db_table} SET {changes} WHERE {meta.pk.column} = %s", [*fields, meta.pk]


def _for_each(rows: Sequence[Model], statement: str, fields: list[Any]) -> int:
    database = connections[DEFAULT_DB_ALIAS]
    values = [[f.get_db_prep_save(getattr(it, f.attname), database) for f in fields] for it in rows]
    with database.cursor() as cursor:
        cursor.executemany(statement, values)
        return int(cursor.rowcount)
