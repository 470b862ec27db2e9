"""A guest's seats and matches, when they are brought to an account."""

from collections.abc import Iterator

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts import merging
from accounts.models import User
from lobby.matches import albums, roster
from lobby.models import Member, Room
from lobby.rooms.locking import locked
from lobby.table import Table


def describe(guest: User, heir: User) -> Iterator[str]:
    if matches := guest.plays.count():
        yield _("Games at a table: %(count)d") % {"count": matches}
    for code in guest.memberships.values_list("room__code", flat=True):
        yield _("Your place in room %(code)s") % {"code": code}


def prepare(guest: User, heir: User) -> None:
    playing = guest.plays.filter(match__ended_at=None).values("match__room")
    theirs = Q(pk__in=guest.memberships.values("room")) | Q(pk__in=playing)
    albums.delete_those_showing(guest)
    for room_id in list(Room.objects.filter(theirs).order_by("pk").values_list("pk", flat=True)):
        with locked(room_id) as table:
            _hand_over_place(table, guest, heir)


def _hand_over_place(table: Table, guest: User, heir: User) -> None:
    players = [player for player in table.players if player.user_id in (guest.pk, heir.pk)]
    if table.is_running and len(players) > 1:
        refusal = _("You have a seat under both names in room %(code)s. Finish that game first.")
        raise ValidationError(refusal % {"code": table.room.code})
    places = [it for it in (table.member_of(heir.pk), table.member_of(guest.pk)) if it]
    if places:
        kept = max(places, key=lambda member: bool(member.seat))
        for other in places:
            if other is not kept:
                roster.drop(table, other)
        if table.is_running and players and not players[0].was_replaced:
            kept.seat = players[0].seat
        Member.objects.filter(pk=kept.pk).update(user=heir, seat=kept.seat)
    merging.move(guest.plays.filter(match=table.room.match_id), heir)
    if table.room.host_id == guest.pk:
        table.room.host = heir
    table.read_people()


merging.register("lobby", prepare, describe)
