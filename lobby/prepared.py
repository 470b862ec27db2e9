"""Statements that are compiled once, for the few that run with every command or every second.

Building a query takes the ORM many times as long as the database takes to answer it.
These send no signals, and call no model's `__init__` or `save`.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from typing import Any, Generic, TypeVar, cast

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import BigIntegerField, Expression, Field, JSONField, Model, QuerySet
from django.db.models.base import ModelState
from msgspec import json

M = TypeVar("M", bound=Model)
Row = Sequence[Any]
_PLAIN = frozenset({int, bytes, bool, type(None)})  # every driver takes these as they are


class Slot(Expression):
    """Stands in a query for a value that is given, by this name, each time that it runs."""

    def __init__(self, name: str, kind: type["Field[Any, Any]"] = BigIntegerField) -> None:
        super().__init__(kind())
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        return "%s", (self,)


class Query:
    """A `values_list`, with slots."""

    def __init__(self, rows: QuerySet[Any, Any]) -> None:
        self.rows = rows

    @cached_property
    def _compiled(self) -> tuple[str, Row, list[Any]]:
        compiler = self.rows.query.chain().get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        converters = compiler.get_converters([column for column, *_ in compiler.select])
        steps = [(at, step, column) for at, (chain, column) in converters.items() for step in chain]
        return sql, parameters, steps

    def __call__(self, **given: Any) -> list[Row]:
        sql, parameters, converters = self._compiled
        database = connections[DEFAULT_DB_ALIAS]
        values = [
            it.output_field.get_db_prep_value(given[it.name], database)
            if isinstance(it, Slot)
            else it
            for it in parameters
        ]
        with database.cursor() as cursor:
            cursor.execute(sql, values)
            rows: list[Any] = [list(row) for row in cursor.fetchall()]
        for at, convert, column in converters:
            for row in rows:
                if row[at] is not None:
                    row[at] = convert(row[at], column, database)
        return rows


class Columns(Generic[M]):
    """A model's share of a row. Fields that it leaves out are deferred, as by `only`."""

    def __init__(self, model: type[M], only: Sequence[str] = (), through: str = "") -> None:
        self.model = model
        self.names = only or [field.attname for field in model._meta.concrete_fields]
        self.paths = [f"{through}__{name}" if through else name for name in self.names]

    def instance(self, row: Row, **related: Model | None) -> M:
        return _instance(self.model, zip(self.names, row, strict=False), related)

    def if_any(self, row: Row) -> M | None:
        """From the end of a row, where an outer join may have found nothing."""
        own = row[-len(self.names) :]
        return None if own[0] is None else self.instance(own)


def twin(instance: M, **related: Model | None) -> M:
    """The same row, as another object."""
    return _instance(type(instance), vars(instance), related)


def _instance(model: type[M], values: Any, related: dict[str, Model | None]) -> M:
    made, state = model.__new__(model), ModelState()
    vars(state).update(db=DEFAULT_DB_ALIAS, adding=False, fields_cache=related)
    vars(made).update(values, _state=state)
    return made


def insert(instance: Model, unless_present: bool = False) -> bool:
    """Leaves an automatic key unread. False if a unique constraint found the row present."""
    sql, fields = _insertion(type(instance), unless_present)
    return _write(sql, instance, fields) > 0


def insert_each(instances: Sequence[Model], unless_present: bool = False) -> None:
    """Rows of one model."""
    if instances:
        sql, fields = _insertion(type(instances[0]), unless_present)
        _write_each(sql, instances, fields)


def update(instance: Model, *fields: "Field[Any, Any]") -> bool:
    """False if there is no such row."""
    return _write(_update(type(instance), fields), instance, (*fields, instance._meta.pk)) > 0


def update_each(instances: Iterable[Model], *names: str) -> None:
    """For a tableful of one model's rows this is many times quicker than `bulk_update`."""
    if rows := list(instances):
        model = type(rows[0])
        fields = tuple(_field(model, name) for name in names)
        _write_each(_update(model, fields), rows, (*fields, model._meta.pk))


def delete(instance: Model) -> bool:
    """For a row that no other points to. False if it had gone already."""
    meta = instance._meta
    sql = f'DELETE FROM "{meta.db_table}" WHERE "{meta.pk.column}" = %s'
    return _write(sql, instance, [meta.pk]) > 0


def watch(instance: Model) -> Callable[[], bool]:
    """Gives a function that saves the fields that have changed since now. False if none has."""
    fields, before = instance._meta.concrete_fields, _values(instance)

    def save_changes() -> bool:
        pairs = zip(fields, before, _values(instance), strict=True)
        changed = [field for field, old, new in pairs if old != new]
        return bool(changed) and update(instance, *changed)

    return save_changes


def _values(instance: Model) -> list[Any]:
    """JSON is encoded, since it may be changed in place."""
    held = vars(instance)
    return [
        json.encode(held[field.attname]) if isinstance(field, JSONField) else held[field.attname]
        for field in instance._meta.concrete_fields
    ]


def _write(sql: str, instance: Model, fields: Sequence["Field[Any, Any]"]) -> int:
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        cursor.execute(sql, _as_stored(instance, fields, database))
        return int(cursor.rowcount)


def _write_each(sql: str, instances: Sequence[Model], fields: Sequence["Field[Any, Any]"]) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        cursor.executemany(sql, [_as_stored(it, fields, database) for it in instances])


def _as_stored(instance: Model, fields: Sequence["Field[Any, Any]"], database: Any) -> list[Any]:
    return [
        value
        if type(value := getattr(instance, it.attname)) in _PLAIN and not isinstance(it, JSONField)
        else it.get_db_prep_save(value, database)
        for it in fields
    ]


def _field(model: type[Model], name: str) -> "Field[Any, Any]":
    return cast("Field[Any, Any]", model._meta.get_field(name))


@cache
def _insertion(model: type[Model], unless_present: bool) -> tuple[str, list["Field[Any, Any]"]]:
    fields = [field for field in model._meta.concrete_fields if field is not model._meta.auto_field]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    slots = ", ".join(["%s"] * len(fields))
    ending = " ON CONFLICT DO NOTHING" if unless_present else ""
    return f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({slots}){ending}', fields


@cache
def _update(model: type[Model], fields: tuple["Field[Any, Any]", ...]) -> str:
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f'UPDATE "{model._meta.db_table}" SET {changes} WHERE "{model._meta.pk.column}" = %s'
