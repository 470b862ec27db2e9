"""A seat changes hands during a match."""

from lobby.kit.rules import Refused, Seat
from lobby.models import Member, Player
from lobby.services import roster
from lobby.services.chat import notify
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


def let_bot_stand_in(table: Table, seat: Seat, is_kicked: bool = False) -> None:
    player = table.holders[seat]
    if not (player.bot_stands_in or is_kicked):
        player.walked_out = seat in table.view().in_play
    player.bot_stands_in = True
    player.save()


def reclaim(table: Table, member: Member) -> None:
    table.running_match()
    if member.seat is None:
        raise Refused("not_seated")
    player = table.holders[member.seat]
    if player.bot_stands_in:
        player.bot_stands_in = player.walked_out = False
        player.save()
        notify(table, "reclaimed", member)


def _substitute(table: Table, seat: Seat, member: Member) -> None:
    if not table.may_substitute(member, seat):
        raise Refused("cannot_substitute")
    outgoing = table.holders[seat]
    outgoing.was_replaced = True
    outgoing.walked_out |= not outgoing.is_played_by_bot
    outgoing.save()
    if (sitter := table.member_in(seat)) and sitter.user_id:
        sitter.seat = None
        sitter.save(update_fields=["seat"])
    elif sitter:
        roster.drop(table, sitter)

    incoming = table.player_of(member)
    if incoming is None:
        incoming = Player(match=table.running_match(), seat=seat, user=member.user)
        table.players.append(incoming)
    incoming.was_replaced = incoming.bot_stands_in = incoming.walked_out = False
    incoming.save()
    member.seat, member.volunteers = seat, False
    member.save(update_fields=["seat", "volunteers"])
    notify(table, "substituted", member)
