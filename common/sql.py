"""Plain SQL for the few statements that every command runs. Use the ORM for all else.

The ORM takes several times as long to build one of these as the database takes to run it:
docs/performance.md has the gain. Only documented parts of Django are used, and no signal is sent.
"""

from collections.abc import Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model


def first_row(query: str, *parameters: Any) -> tuple[Any, ...] | None:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(query, parameters)
        return cursor.fetchone()  # type: ignore[no-any-return]


def insert(*rows: Model, or_ignore: bool = False) -> int:
    """Gives the number of new rows. They do not learn their ids."""
    meta = rows[0]._meta
    fields = [field for field in meta.concrete_fields if not field.primary_key]
    columns, marks = ",".join(f'"{it.column}"' for it in fields), ",".join(["%s"] * len(fields))
    statement = f"INSERT INTO {meta.db_table} ({columns}) VALUES ({marks})"
    return _for_each(rows, statement + " ON CONFLICT DO NOTHING" * or_ignore, fields)


def update(rows: Sequence[Model], names: Sequence[str]) -> None:
    """As `bulk_update`."""
    if rows and names:
        meta = rows[0]._meta
        fields: list[Any] = [meta.get_field(name) for name in names]
        changes = ",".join(f'"{field.column}" = %s' for field in fields)
        statement = f"UPDATE {meta.db_table} SET {changes} WHERE {meta.pk.column} = %s"
        _for_each(rows, statement, [*fields, meta.pk])


def _for_each(rows: Sequence[Model], statement: str, fields: list[Any]) -> int:
    database = connections[DEFAULT_DB_ALIAS]
    values = [[f.get_db_prep_save(getattr(it, f.attname), database) for f in fields] for it in rows]
    with database.cursor() as cursor:
        cursor.executemany(statement, values)
        return int(cursor.rowcount)
