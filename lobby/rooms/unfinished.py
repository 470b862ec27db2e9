"""A game whose room closed before its end. It stays secret, and its players may go on with it."""

from datetime import datetime, timedelta

from django.db.models import QuerySet

from lobby.matches import gameplay
from lobby.models import Match, Member, Player, Room
from lobby.rooms.locking import locked
from lobby.table import Table

KEPT_FOR = timedelta(days=30)


def plays_of(user_id: int) -> QuerySet[Player]:
    """This person's seats in the games that they could go back to, the latest first."""
    plays = Player.objects.filter(
        user=user_id,
        was_replaced=False,
        match__ended_at=None,
        match__unrated=Match.RESUMED,
        match__room__closed_by_moderator=False,
    )
    return (
        plays.exclude(match__room__removals__user=user_id)
        .exclude(match__room__members__user=user_id)
        .select_related("match__room")
        .defer("match__snapshot")
        .order_by("-pk")
    )


def may_resume(room: Room, user_id: int | None) -> bool:
    return user_id is not None and plays_of(user_id).filter(match__room=room).exists()


def seat_again(table: Table) -> None:
    """Brings back the bots, and as away the people who had their seats when the room closed."""
    match, removed = table.running_match(), set(table.room.removals.values_list("user", flat=True))
    for seat, player in table.holders.items():
        if player.bot_number is not None:
            member = Member(bot_number=player.bot_number)
        elif player.is_played_by_bot or player.user_id in removed:
            continue
        else:
            member = Member(user=player.user, away_since=table.now)
        member.room, member.seat = table.room, seat
        member.save()
        table.members.append(member)
    # Or the first to come back would play on alone.
    match.paused_by_host = sum(bool(player.user_id) for player in table.holders.values()) > 1


def delete_expired(now: datetime) -> None:
    expired = Room.objects.filter(
        closed_at__lt=now - KEPT_FOR, match__isnull=False, match__ended_at=None
    )
    for room_id in list(expired.values_list("pk", flat=True)):
        with locked(room_id) as table:
            if table.room.closed_at and table.is_running:  # nobody has resumed it meanwhile
                gameplay.discard(table)
