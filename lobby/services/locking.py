"""The frame around every change: lock, decide, record, announce."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction

from accounts.commits import after_commit
from lobby.live.bus import publish
from lobby.models import Room
from lobby.services import clock, countdown, schedule
from lobby.table import Table


@contextmanager
def locked(room_id: int) -> Iterator[Table]:
    """Saves the room and its match afterwards, with the timers that the new state calls for."""
    with transaction.atomic():
        if connection.features.has_select_for_update:
            # A query of its own: a join that waited for the lock would read a stale match.
            Room.objects.select_for_update().values("pk").get(pk=room_id)
        table = Table.read(room_id)
        table.room.version += 1
        yield table
        if table.is_running:
            clock.pause_if_deserted(table)
        if table.match:
            table.match.save()
            schedule.set_timers(table)
        countdown.keep(table)
        table.room.save()
        after_commit(publish, room_id, "changed", version=table.room.version)
