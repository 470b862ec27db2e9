"""Game time. Deadlines are fixed in it, so stopping it or turning it back moves them all."""

from lobby.kit.rules import Refused
from lobby.models import Match, Member
from lobby.services.chat import notify
from lobby.table import Table

ADDED_SECONDS = 30
MOST_SECONDS_LEFT = 3600


def pause(table: Table, host: Member) -> None:
    match = table.running_match()
    if not match.paused_by_host:
        match.paused_by_host, match.paused_at = True, match.paused_at or table.now
        notify(table, "paused", host)


def resume(table: Table, host: Member) -> None:
    match = table.running_match()
    if match.paused_by_host:
        match.paused_by_host = False
        _restart(table, match)
        notify(table, "resumed", host)


def add_time(table: Table, host: Member) -> None:
    match = table.running_match()
    deadline = table.view().deadline
    if deadline is None or deadline - match.game_time(table.now) > MOST_SECONDS_LEFT:
        raise Refused("no_clock")
    match.clock_zero += ADDED_SECONDS
    notify(table, "time_added", host)


def pause_if_deserted(table: Table) -> None:
    """A table waits while none of its players, nor its host, is there."""
    match = table.running_match()
    if not any(m.is_present and (m.seat or table.is_host(m)) for m in table.members):
        match.paused_at = match.paused_at or table.now
    elif not match.paused_by_host:
        _restart(table, match)


def _restart(table: Table, match: Match) -> None:
    if match.paused_at:
        match.clock_zero += (table.now - match.paused_at).total_seconds()
        match.paused_at = None
