"""Opening and closing a room, and coming and going."""

from collections.abc import Collection, Mapping
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.codes import new_code
from accounts.models import User
from accounts.names import name_key
from lobby.chat.messages import notify
from lobby.games import Game
from lobby.kit.rules import Refused
from lobby.matches import fair_play, gameplay, roster, seats
from lobby.models import ChatLine, GameDefaults, Match, Member, Removal, Room, games_switched_off
from lobby.rooms import presence, unfinished
from lobby.rooms.locking import locked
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
            gameplay.start(table)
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


def has_left(room: Room, user: User) -> bool:
    """Of someone who is no member. Whatever they once sent here, leaving too, has a receipt."""
    was_put_out = room.lines.filter(user=user, notice__in=["kicked", "banned"])
    return room.receipts.filter(user=user).exists() and not was_put_out.exists()


def name_is_used(room: Room, user: User) -> bool:
    others = User.objects.filter(memberships__room=room).exclude(pk=user.pk)
    return name_key(user.name) in map(name_key, others.values_list("name", flat=True))


def _admit(table: Table, user: User, watch: bool) -> Member:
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
    return member


def leave(table: Table, member: Member, notice: str = "left") -> None:
    if member.seat or table.is_host(member) or notice != "left":
        notify(table, notice, member)
    if table.is_running and member.seat and notice == "left":
        seats.let_bot_stand_in(table, member.seat)
    elif table.is_running and member.seat:
        seats.remove(table, member.seat, by_host=notice == "kicked")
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


def barred_from(room_id: int, user_ids: Collection[int | None]) -> set[int]:
    """Those of them who may not even look on."""
    is_barred = Q(banned_until__gt=timezone.now()) | Q(
        pk__in=Removal.objects.filter(room=room_id).values("user")
    )
    known = [user_id for user_id in user_ids if user_id]
    return set(User.objects.filter(is_barred, pk__in=known).values_list("pk", flat=True))


def announce_display(room_id: int) -> None:
    """A display is no member, so the room is told that one is looking on."""
    since = timezone.now() - DISPLAY_NOTICE_GAP
    if not ChatLine.objects.filter(room=room_id, notice="display", at__gt=since).exists():
        with locked(room_id) as table:
            notify(table, "display")


def set_public(table: Table, public: bool) -> None:
    table.room.is_public = public


def close(table: Table, by_moderator: bool = False) -> None:
    """A running game stays, as an unfinished one."""
    if table.is_running:
        if not by_moderator:
            fair_play.charge_for_closing(table)
        table.running_match().unrated = Match.RESUMED
    table.room.closed_at, table.room.closed_by_moderator = table.now, by_moderator
    table.room.members.all().delete()
    table.room.receipts.all().delete()
    table.members.clear()


def reopen(table: Table) -> None:
    """With its code, its options and any unfinished game. Whoever comes first hosts."""
    room = table.room
    if not room.closed_at:
        return
    room.closed_at, room.closed_by_moderator = None, False
    room.host, room.active_at = None, table.now
    if table.is_running:
        unfinished.seat_again(table)
    else:
        room.match, table.players, room.stream_start = None, [], room.version


def resume(room_id: int, user: User) -> None:
    """Seats a player of an unfinished game, and opens its room again if nobody has yet."""
    with locked(room_id) as table:
        if table.member_of(user.pk):
            return
        if not unfinished.may_resume(table.room, user.pk):
            raise Refused("room_closed" if table.room.closed_at else "no_game")
        reopen(table)
        if member := table.member_of(user.pk):
            presence.arrive(table, member)
        else:
            member = _admit(table, user, watch=False)
            seats.reclaim(table, member)
        table.room.host_id = table.room.host_id or user.pk
