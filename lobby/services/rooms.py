"""Opening and closing a room, and coming and going."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts.codes import new_code
from accounts.models import User
from accounts.names import name_key
from lobby.games import Game
from lobby.kit.rules import Refused
from lobby.models import GameDefaults, Member, Removal, Room, games_switched_off
from lobby.services import matches, presence, roster, seats
from lobby.services.chat import notify
from lobby.services.locking import locked
from lobby.table import Table

CODE_LENGTH = 6
MOST_ROOMS_HOSTED = 20
MOST_ROOMS_JOINED = 50
MOST_PEOPLE = 200
DISPLAY_NOTICE_GAP = timedelta(minutes=1)  # else a stranger with the code could flood the chat


@transaction.atomic
def open_room(
    host: User,
    game: Game,
    bots_up_to: int | None = None,
    options: Mapping[str, Any] | None = None,
    language: str = "en",
) -> Room:
    """A private room. With `bots_up_to`, bots fill that many seats and the game begins."""
    if host.hosted_rooms.filter(closed_at=None).count() >= MOST_ROOMS_HOSTED:
        raise Refused("too_many_rooms")
    if game.slug in games_switched_off():
        raise Refused("game_off")
    with locked(new_room(game, host).pk) as table:
        defaults = GameDefaults.objects.filter(game=game.slug).first()
        table.room.options, table.room.language = defaults.options if defaults else {}, language
        _admit(table, host, watch=False)
        if options:
            configure(table, options)
        if bots_up_to:
            roster.fill(table, bots_up_to)
            matches.start(table)
    return table.room


def new_room(game: Game, host: User | None) -> Room:
    """With a code of its own, and nobody in it yet."""
    created = False
    while not created:
        room, created = Room.objects.get_or_create(
            code=new_code(CODE_LENGTH), defaults={"game": game.slug, "host": host}
        )
    return room


def join(room_id: int, user: User, watch: bool = False) -> None:
    with locked(room_id) as table:
        if table.room.closed_at:
            raise Refused("room_closed")
        if table.member_of(user.pk):
            return
        if table.room.removals.filter(user__in=[user.pk, user.owner_id]).exists():
            raise Refused("removed")
        if len(table.people) >= MOST_PEOPLE:
            raise Refused("room_full")
        if user.is_guest and name_is_used(table.room, user):
            raise Refused("name_taken")
        _admit(table, user, watch)


def name_is_used(room: Room, user: User) -> bool:
    others = User.objects.filter(memberships__room=room).exclude(pk=user.pk)
    return name_key(user.name) in map(name_key, others.values_list("name", flat=True))


def _admit(table: Table, user: User, watch: bool) -> None:
    if user.memberships.count() >= MOST_ROOMS_JOINED:
        raise Refused("in_too_many_rooms")
    member = Member(room=table.room, user=user, present_until=table.now + presence.LEASE)
    if (player := table.player_of(member)) and not player.was_replaced:
        member.seat = player.seat
    member.save()
    table.members.append(member)
    table.room.active_at = table.now
    table.room.host_id = table.room.host_id or user.pk
    if table.match is None and not watch and roster.has_room(table):
        roster.sit(table, member)
    if member.seat and len(table.members) > 1:
        notify(table, "joined", member)


def leave(table: Table, member: Member, notice: str = "left") -> None:
    if member.seat or table.is_host(member) or notice != "left":
        notify(table, notice, member)
    if table.is_running and member.seat:
        seats.let_bot_stand_in(table, member.seat, is_kicked=notice in ("kicked", "banned"))
    roster.drop(table, member)
    if not table.people:
        close(table)
    elif table.is_host(member):
        heir = max(
            table.people, key=lambda heir: (not heir.is_program, heir.is_present, bool(heir.seat))
        )
        presence.hand_over(table, heir)


def kick(table: Table, member: Member) -> None:
    if member.user_id is None:
        roster.require_waiting(table)
        roster.drop(table, member)
    elif table.is_host(member):
        raise Refused("not_yourself")
    else:
        Removal.objects.create(room=table.room, user_id=member.user_id)
        leave(table, member, notice="kicked")


def configure(
    table: Table, options: Mapping[str, Any], size: int | None = None, seen: str | None = None
) -> None:
    roster.require_waiting(table)
    if seen is not None and seen != table.roster:
        raise Refused("roster_changed")
    form = table.game.options_form({**table.options, **options})
    if not options.keys() <= form.fields.keys() or not form.is_valid():
        raise Refused("bad_options")
    table.room.options, table.room.starts_at = form.cleaned_data, None  # a countdown begins afresh
    if size is not None:
        roster.fill(table, size)


def set_language(table: Table, language: str) -> None:
    if language not in dict(settings.LANGUAGES):
        raise Refused("bad_options")
    table.room.language = language


def admit_display(room: Room, user_id: int | None, announce: bool) -> None:
    """A display is no member, so the room is told that one is looking on."""
    if room.closed_at:
        raise Refused("room_closed")
    if room.removals.filter(user=user_id).exists():
        raise Refused("removed")
    told_lately = room.lines.filter(notice="display", at__gt=timezone.now() - DISPLAY_NOTICE_GAP)
    if announce and not told_lately.exists():
        with locked(room.pk) as table:
            notify(table, "display")


def set_public(table: Table, public: bool) -> None:
    table.room.is_public = public


def close(table: Table) -> None:
    if table.is_running:
        matches.discard(table)
    table.room.closed_at = table.now
    table.room.members.all().delete()
    table.room.receipts.all().delete()
    table.members.clear()


def reopen(table: Table) -> None:
    """Empty, with its code and options. Whoever comes first hosts."""
    room = table.room
    if room.closed_at:
        room.closed_at, room.host, room.match, table.players = None, None, None, []
        room.active_at, room.stream_start = table.now, room.version
