"""A night's room opens by itself, and keeps seats for a while for those who signed up."""

import logging
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from lobby.chat.messages import notify
from lobby.matches import roster
from lobby.models import Member, games_switched_off
from lobby.rooms import lifecycle, presence
from lobby.rooms.locking import locked
from lobby.table import Table
from nights.models import LATEST_OPENING, SEATS_KEPT_FOR, Night

logger = logging.getLogger(__name__)

NOTICES = {
    "seats_kept": _(
        "Seats are kept for 10 minutes for those who signed up. "
        "To start sooner, the host can free them in the list of people."
    ),
    "seat_freed": _("%(who)s has not come, so their seat is free."),
}


def run_due() -> None:
    """Does whatever is due by now, so it may run at any time and any number of times."""
    due = Night.objects.filter(state=Night.State.COMING, starts_at__lte=timezone.now())
    _each(due, _open)
    _each(Night.objects.filter(state=Night.State.GATHERING), _gather)


def _each(found: QuerySet[Night], act: Callable[[Night], None]) -> None:
    for night_id in list(found.values_list("pk", flat=True)):
        try:
            with transaction.atomic():
                if night := found.select_for_update().filter(pk=night_id).first():
                    act(night)
        except Exception:  # the others go on, and this one is tried again
            logger.exception("Game night %s failed", night_id)


def _open(night: Night) -> None:
    if timezone.now() - night.starts_at > LATEST_OPENING:
        night.state = Night.State.MISSED
    elif night.game in games_switched_off():
        return
    else:
        players = [each.user for each in night.listed[: night.seats]]
        host = night.host_in_good_standing or next(iter(players), None)
        night.room = lifecycle.new_room(night.played, host)
        with locked(night.room.pk) as table:
            table.room.options, table.room.language = night.options, night.language
            table.room.active_at = table.now
            for seat, player in enumerate(players, 1):
                _expect(table, player, seat)
            if host and host not in players:
                _expect(table, host, None)
            if players:
                notify(table, "seats_kept")
        night.state, night.seats_kept_until = Night.State.GATHERING, table.now + SEATS_KEPT_FOR
    night.save()


def _expect(table: Table, user: User, seat: int | None) -> None:
    """Adds a member who counts as long away, so that the first player to come becomes host."""
    long_ago = table.now - timedelta(seconds=settings.IDLE_HOST_AFTER)
    table.members.append(
        Member.objects.create(room=table.room, user=user, seat=seat, away_since=long_ago)
    )


def _gather(night: Night) -> None:
    assert night.room_id
    assert night.seats_kept_until
    present = Member.objects.filter(room=night.room_id, away_since=None, user__isnull=False)
    night.sign_ups.filter(came=False, user__in=present.values("user")).update(came=True)
    if not night.host_came and present.filter(user=night.host_id).exists():
        night.host_came = True
        with locked(night.room_id) as table:
            host = table.member_of(night.host_id)
            if host and table.match is None and not table.is_host(host):
                presence.hand_over(table, host)
        night.save()
    if timezone.now() >= night.seats_kept_until:
        with locked(night.room_id) as table:
            _free_seats(table, night)
        night.state = Night.State.HELD
        night.save()


def _free_seats(table: Table, night: Night) -> None:
    """Those who never came make way for whoever on the waiting list is there."""
    sign_ups = list(night.listed)
    missing = {each.user_id for each in sign_ups if not each.came}
    if night.host_id and not night.host_came:
        missing.add(night.host_id)
    for member in table.people:
        if member.user_id not in missing or member.is_present or (table.match and member.seat):
            continue
        if member.seat:
            notify(table, "seat_freed", member)
            roster.stand(table, member)
        if not table.is_host(member):  # who stays, to hand the room to whoever comes late
            roster.drop(table, member)
    if table.match:
        return
    for each in sign_ups[night.seats :]:
        waiting = table.member_of(each.user_id)
        taken = sum(1 for member in table.seated if member.user_id)
        is_waiting = waiting and waiting.is_present and waiting.seat is None
        if waiting and is_waiting and taken < min(night.seats, table.sizes[-1]):
            roster.sit(table, waiting)
