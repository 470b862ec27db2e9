"""Keeps a host's powers from deciding a rated game. `records` draws the consequences."""

from lobby.models import Match, Member, Player
from lobby.signals import match_forfeited
from lobby.table import Table

FIRST_MOMENT = 1


def may_be_rated(table: Table) -> bool:
    """Whether a game is running that was dealt to accounts only, and has not been broken off."""
    if not table.is_running or table.running_match().unrated:
        return False
    return all(player.bot_number is None and not player.is_program for player in table.players)


def note_host(table: Table) -> None:
    """A player who hands the room to a spectator still answers for what is done with it."""
    dealt = {player.user_id: seat for seat, player in Player.dealt(table.players).items()}
    if table.is_running and table.room.host_id and (seat := dealt.get(table.room.host_id)):
        table.running_match().host_seat = seat


def take_seat_from(table: Table, player: Player) -> None:
    """They did not choose to go, so the game cannot cost them anything."""
    note_host(table)
    host_seat = table.running_match().host_seat or 0
    if Player.dealt(table.players).get(host_seat) is player:  # by a spectator whom they made host
        player.walked_out = True
    else:
        player.removed_by, player.walked_out = host_seat, False


def gave_up_waiting(table: Table, member: Member | None) -> bool:
    """Whether they left during a suspension or a long pause that was not their own."""
    match = table.running_match()
    if member is None or table.is_host(member):
        return match.suspended_at is not None
    ended = match.long_pause_ended_at
    went_before = bool(ended and member.away_since and member.away_since <= ended)
    return went_before or match.suspended_at is not None or match.is_in_long_pause(table.now)


def abort_costs_host(table: Table) -> bool:
    """The first phase is free, since a table often finds then that it has to deal again."""
    if not may_be_rated(table) or table.running_match().suspended_at:
        return False
    return table.public_view.moment > FIRST_MOMENT


def charge_for_abort(table: Table) -> None:
    if abort_costs_host(table):
        note_host(table)
        _forfeit(table, {table.running_match().host_seat})


def charge_for_closing(table: Table) -> None:
    """Removing the others and then leaving would be an abort by another name."""
    if abort_costs_host(table):
        removed = set(table.room.removals.values_list("user", flat=True))
        put_out = [it for it in table.players if it.was_replaced or it.user_id in removed]
        _forfeit(table, {player.removed_by for player in put_out})


def _forfeit(table: Table, seats: set[int | None]) -> None:
    for seat, player in Player.dealt(table.players).items():
        if seat in seats and player.user_id:
            match_forfeited.send(Match, match=table.match, player=player, at=table.now)
