"""The prepared statements agree with the ORM."""

import pytest

from lobby import prepared, rows
from lobby.models import Match, Member, Player, Receipt, Room, Timer
from lobby.requests import Play
from lobby.services.locking import locked
from lobby.services.requests import submit
from lobby.table import Table


def stored(instance):
    return {
        field.attname: getattr(instance, field.attname) for field in instance._meta.concrete_fields
    }


def test_a_table_holds_what_the_orm_reads(party, django_assert_num_queries):
    party.deal("Ann Bo 小明", "wolf seer villager villager").ask("Bo", "leave")
    party.ask("Ann", "pause")
    room = Room.objects.get()
    with django_assert_num_queries(4):  # one is for Bo
        table = party.table
        sitters = [*table.members, *table.players]
        users = [it.user and [getattr(it.user, name) for name in rows.AT_A_TABLE] for it in sitters]
    expected = [*Member.objects.order_by("pk"), *Player.objects.order_by("seat")]
    assert list(map(stored, sitters)) == list(map(stored, expected))
    assert users == [
        it.user and [getattr(it.user, name) for name in rows.AT_A_TABLE] for it in expected
    ]
    assert (stored(table.room), stored(table.match)) == (stored(room), stored(room.match))
    with pytest.raises(Room.DoesNotExist):
        Table.read(room.pk + 1)


def test_only_what_changed_is_saved_even_inside_json(party):
    room = party.come("Ann").table.room
    save = prepared.watch(room)
    assert not save()
    Room.objects.update(language="zh-hans")
    room.options["note"] = "100%s 暮"
    assert save()
    saved = Room.objects.get()
    assert (saved.options["note"], saved.language) == ("100%s 暮", "zh-hans")


def test_a_row_is_inserted_once(party):
    party.come("Ann")
    receipt = Receipt(room=party.room, user=party.users["Ann"], command_id="once")
    assert [prepared.insert(receipt, unless_present=True) for _ in range(2)] == [True, False]
    assert Receipt.objects.filter(command_id="once").count() == 1


def test_several_rows_are_written_at_once(party):
    party.come("Ann").come("Bo")

    def receipts(*ids):
        return [Receipt(room=party.room, user=party.users["Ann"], command_id=it) for it in ids]

    prepared.insert_each([])
    prepared.insert_each(receipts("x1", "x2"))
    prepared.insert_each(receipts("x2", "x3"), unless_present=True)
    kept = Receipt.objects.filter(command_id__in=["x1", "x2", "x3"])
    assert sorted(kept.values_list("command_id", flat=True)) == ["x1", "x2", "x3"]

    members = list(Member.objects.order_by("pk"))
    for member, is_ready in zip(members, (True, False), strict=True):
        member.is_ready, member.volunteers = is_ready, True
    prepared.update_each(members, "is_ready")
    saved = Member.objects.order_by("pk").values_list("is_ready", "volunteers")
    assert list(saved) == [(True, False), (False, False)]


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
