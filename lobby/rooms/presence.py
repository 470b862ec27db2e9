"""Who is at their screen, and who hosts when the host is not."""

from collections.abc import Collection
from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from common.commits import after_commit
from lobby.bus import publish
from lobby.chat.messages import notify
from lobby.kit.rules import Refused
from lobby.matches import clock, fair_play
from lobby.models import Member
from lobby.rooms.locking import locked
from lobby.table import Table

LEASE = timedelta(seconds=30)
GRACE = timedelta(seconds=3)  # enough for a reload, which should not look like leaving


def attend(table: Table, user_ids: Collection[int]) -> bool:
    """Renews the leases of connected people, from an unlocked table. True if one had been away."""
    connected = [member for member in table.people if member.user_id in user_ids]
    renew_by = table.now + LEASE / 2
    due = [m.pk for m in connected if m.present_until is None or m.present_until < renew_by]
    if not due:
        return False
    members = Member.objects.filter(pk__in=due)
    if members.filter(away_since=None).update(present_until=table.now + LEASE) == len(due):
        return False
    with locked(table.room.pk) as current:
        for member in current.people:
            if member.pk in due:
                arrive(current, member)
    return True


def arrive(table: Table, member: Member) -> None:
    member.present_until, member.away_since = table.now + LEASE, None
    member.save(update_fields=["present_until", "away_since"])


def renew(member_ids: Collection[int]) -> bool:
    """For many rooms at once. False if one of them is away or gone, and needs `attend`."""
    present = Member.objects.filter(pk__in=member_ids, away_since=None)
    return present.update(present_until=timezone.now() + LEASE) == len(member_ids)


def depart(room_id: int, user_id: int) -> None:
    """A person's last socket in this process closed. Any other process that has one renews."""
    member = Member.objects.filter(room=room_id, user=user_id, away_since=None)
    if member.update(present_until=timezone.now() + GRACE):
        after_commit(publish, room_id, "roll_call")


def notice_absences(table: Table) -> None:
    for member in table.people:
        if member.present_until and member.present_until < table.now:
            member.present_until, member.away_since = None, table.now
            member.save(update_fields=["present_until", "away_since"])


def patience_with_host(is_running: bool) -> timedelta:
    return timedelta(seconds=settings.TAKEOVER_AFTER if is_running else settings.IDLE_HOST_AFTER)


def replace_absent_host(table: Table) -> None:
    host = table.member_of(table.room.host_id)
    patience = patience_with_host(table.is_running)
    if host and not (host.away_since and table.now - host.away_since >= patience):
        return
    present = [member for member in table.seated if member.is_present]
    people = [member for member in present if not member.is_program]
    # A program need not know how to host, so it never takes the room from a person.
    if heirs := people or (present if host is None or host.is_program else []):
        hand_over(table, heirs[0])


def end_long_pause(table: Table, member: Member) -> None:
    """A host cannot sit out a rated game: a player may take the room over, and go on."""
    match = table.running_match()
    if not (member.seat and match.paused_by_host and fair_play.may_be_rated(table)):
        raise Refused("host_only")
    if not match.is_in_long_pause(table.now):
        raise Refused("short_pause")
    hand_over(table, member)
    clock.resume(table, member)


def hand_over(table: Table, heir: Member) -> None:
    table.room.host_id = heir.user_id
    fair_play.note_host(table)
    notify(table, "new_host", heir)
