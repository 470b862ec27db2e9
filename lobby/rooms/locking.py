"""`locked`, inside which every change to a room is made: it locks, saves and announces."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection, transaction
from django.db.models import Model

from common import sql
from common.commits import after_commit
from lobby.bus import publish_change
from lobby.matches import clock, countdown, schedule
from lobby.table import Table


@contextmanager
def locked(room_id: int, known: Table | None = None) -> Iterator[Table]:
    """Saves the room and its match afterwards, with the timers that the new state calls for."""
    with transaction.atomic():
        if connection.features.has_select_for_update:
            # A query of its own: a join that waited for the lock would read a stale match.
            sql.select("SELECT 1 FROM lobby_room WHERE id = %s FOR UPDATE", room_id)
        table = Table.read(room_id, known)
        room, match = table.room, table.match
        room_before, match_before = _values(room), _values(match) if match else {}
        room.version += 1
        with clock.standing_still(table):
            yield table
            if table.is_running:
                clock.pause_if_deserted(table)
        if table.match:
            has_changed = _save(table.match, match_before if table.match is match else {})
            if has_changed or not _is_chat(table):
                schedule.set_timers(table)
        countdown.keep(table)
        _save(room, room_before)
        after_commit(publish_change, table)


def _values(row: Model) -> dict[str, Any]:
    return {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}


def _save(row: Model, before: dict[str, Any]) -> bool:
    """Only what has been assigned, since some columns change without the lock. False if none."""
    if not before:
        row.save()
        return True
    changed = [name for name, value in before.items() if getattr(row, name) != value]
    sql.update([row], changed)
    return bool(changed)


def _is_chat(table: Table) -> bool:
    """Talk alone sets no timers, so bots are not asked again at every line."""
    return bool(table.lines) and not any(line.notice for line in table.lines)
