"""The frame around every change: lock, decide, record, announce."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.db import connection, transaction
from django.db.models import Model

from accounts.commits import after_commit
from lobby.live.bus import publish_change
from lobby.models import Match, Room
from lobby.services import clock, countdown, schedule
from lobby.table import Table


@contextmanager
def locked(room_id: int, known: Table | None = None) -> Iterator[Table]:
    """Saves the room and its match afterwards, with the timers that the new state calls for."""
    with transaction.atomic():
        if connection.features.has_select_for_update:
            # A query of its own: a join that waited for the lock would read a stale match.
            Room.objects.select_for_update().filter(pk=room_id).exists()
        table = Table.read(room_id, known)
        room, match = table.room, table.match
        save_room, save_match = _watch(room), _watch(match) if match else None
        clocks = _clocks(match)
        room.version += 1
        with clock.standing_still(table):
            yield table
            if table.is_running:
                clock.pause_if_deserted(table)
        if table.match:
            if save_match and table.match is match:
                is_only_chat = not save_match() and table.is_only_play and bool(table.lines)
            else:
                is_only_chat = False
                table.match.save()
            has_only_clocks = table.is_only_play and table.roll and table.roll.is_complete
            if not (is_only_chat or (has_only_clocks and _clocks(table.match) == clocks)):
                schedule.set_timers(table)
        countdown.keep(table)
        save_room()
        after_commit(publish_change, table)


def _watch(row: Model) -> Callable[[], bool]:
    """Gives a function that saves the fields that have been assigned since. False if none has."""
    before = {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}

    def save_changes() -> bool:
        changed = [name for name, value in before.items() if getattr(row, name) != value]
        row.save(update_fields=changed)
        return bool(changed)

    return save_changes


def _clocks(match: Match | None) -> object:
    return match and (match.deadlines, match.clock_zero, match.paused_at, match.ended_at)
