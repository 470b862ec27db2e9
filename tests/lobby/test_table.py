"""Reading a table, and going on from one that is known."""

import gc
import weakref

import pytest

from lobby.models import Match, Room, Timer
from lobby.requests import Play
from lobby.rooms.dispatch import submit
from lobby.rooms.locking import locked
from lobby.table import Table


def stored(instance):
    return {
        field.attname: getattr(instance, field.attname) for field in instance._meta.concrete_fields
    }


def test_only_what_changed_is_saved(party):
    with locked(party.come("Ann").room.pk) as table:
        Room.objects.update(language="zh-hans")
        table.room.options = {"note": "100%s 暮"}
    saved = Room.objects.get()
    assert (saved.options["note"], saved.language) == ("100%s 暮", "zh-hans")


def test_a_table_is_freed_without_the_collector(party):
    known = party.deal("Ann Bo", "wolf seer villager villager").table
    gc.disable()
    try:
        later = Table.read(known.room.pk, known)
        matches = weakref.ref(known.match), weakref.ref(later.match)
        del known, later
        assert [match() for match in matches] == [None, None]
    finally:
        gc.enable()


def test_a_known_table_is_reused_only_while_the_database_agrees(party, django_assert_num_queries):
    known = party.deal("Ann Bo", "wolf seer villager villager").table
    with django_assert_num_queries(1):
        again = Table.read(known.room.pk, known)
    assert (stored(again.room), stored(again.match)) == (stored(known.room), stored(known.match))
    again.match.pictured += 1
    assert known.match.pictured == 0

    Match.objects.update(failures=1)
    known = Table.read(known.room.pk, known)
    assert known.match.failures == 1
    party.ask("Ann", "pause")
    assert Table.read(known.room.pk, known).match.paused_by_host


@pytest.mark.parametrize("people", ["Ann Bo Cy Di", "Ann Bo"])
def test_moves_on_a_known_table_leave_the_timers_that_are_called_for(party, people):
    party.deal(people, "wolf seer villager villager")
    for name, do, target in ("Ann", "kill", 3), ("Bo", "check", 1):
        known = party.table
        move = Play(
            id=do, phase=known.phase_name(known.view()), command={"do": do, "target": target}
        )
        submit(known.room.pk, party.users[name].pk, move, known)
        timers = set(Timer.objects.values_list("pk", "due"))
        with locked(known.room.pk):
            pass
        assert set(Timer.objects.values_list("pk", "due")) == timers
