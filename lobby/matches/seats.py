"""A seat changes hands during a match."""

from datetime import timedelta

from django.conf import settings

from lobby.chat.messages import notify
from lobby.kit.rules import Refused, Seat
from lobby.matches import fair_play, roster
from lobby.models import Member, Player
from lobby.table import Table


def volunteer(table: Table, member: Member, willing: bool) -> None:
    table.running_match()
    if member.seat:
        raise Refused("already_seated")
    if member.is_program:  # a table of people may be rated, and never agreed to one
        raise Refused("cannot_substitute")
    member.volunteers = willing
    member.save(update_fields=["volunteers"])


def take_over(table: Table, seat: Seat) -> None:
    """Its player has been away too long: a volunteer takes the seat, or else a bot."""
    volunteers = (member for member in table.people if table.may_substitute(member, seat))
    hand_seat(table, seat, next(volunteers, None))


def hand_seat(table: Table, seat: Seat, substitute: Member | None) -> None:
    table.running_match()
    if seat not in table.view().in_play or not table.is_vacant(seat):
        raise Refused("seat_in_use")
    if substitute:
        _substitute(table, seat, substitute)
    elif not table.holders[seat].is_played_by_bot:
        let_bot_stand_in(table, seat)
        notify(table, "stand_in", table.member_in(seat))


def let_bot_stand_in(table: Table, seat: Seat) -> None:
    player = table.holders[seat]
    if not player.bot_stands_in and seat in table.public_view.in_play:
        _note_absence(table, player)
    player.bot_stands_in = True
    player.save()


def remove(table: Table, seat: Seat, by_host: bool) -> None:
    """Its player is put out of the room, by the host or else by a moderator."""
    player = table.holders[seat]
    if by_host and seat in table.public_view.in_play:
        fair_play.take_seat_from(table, player)
    player.bot_stands_in = True
    player.save()


def _note_absence(table: Table, player: Player) -> None:
    if fair_play.gave_up_waiting(table, table.member_in(player.seat)):
        fair_play.take_seat_from(table, player)
    else:
        player.walked_out = True


def reclaim(table: Table, member: Member) -> None:
    table.running_match()
    if member.seat is None:
        raise Refused("not_seated")
    player = table.holders[member.seat]
    if player.bot_stands_in:
        player.bot_stands_in, player.walked_out, player.removed_by = False, False, None
        player.save()
        notify(table, "reclaimed", member)


def _has_been_gone(table: Table, member: Member) -> bool:
    """For as long as the hall itself waits, and not just for a tunnel or a phone call."""
    patience = timedelta(seconds=settings.TAKEOVER_AFTER - 1)  # a timer may fire a little early
    return member.away_since is not None and table.now - member.away_since >= patience


def _substitute(table: Table, seat: Seat, member: Member) -> None:
    if not table.may_substitute(member, seat):
        raise Refused("cannot_substitute")
    outgoing, sitter = table.holders[seat], table.member_in(seat)
    if sitter and sitter.user_id and not _has_been_gone(table, sitter):
        fair_play.take_seat_from(table, outgoing)
    elif not outgoing.is_played_by_bot:
        _note_absence(table, outgoing)
    outgoing.was_replaced = True
    outgoing.save()
    if sitter and sitter.user_id:
        sitter.seat = None
        sitter.save(update_fields=["seat"])
    elif sitter:
        roster.drop(table, sitter)

    incoming = table.player_of(member)
    if incoming is None:
        incoming = Player(match=table.running_match(), seat=seat, user=member.user)
        table.players.append(incoming)
    incoming.was_replaced = incoming.bot_stands_in = incoming.walked_out = False
    incoming.removed_by = None
    incoming.save()
    member.seat, member.volunteers = seat, False
    member.save(update_fields=["seat", "volunteers"])
    notify(table, "substituted", member)
