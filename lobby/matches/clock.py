"""Game time. Deadlines are fixed in it, so stopping it or turning it back moves them all."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from common import sql
from lobby.chat.messages import notify
from lobby.kit.rules import Refused
from lobby.models import Match, Member
from lobby.table import Table

ADDED_SECONDS = 30
MOST_SECONDS_LEFT = 3600
LONGEST_NORMAL_GAP = timedelta(seconds=5)


def last_beat() -> datetime | None:
    found = sql.select("SELECT at FROM lobby_heartbeat WHERE at IS NOT NULL")
    return found[0][0].replace(tzinfo=UTC) if found else None


def gap_between(beat: datetime | None, now: datetime) -> timedelta:
    """The time that an outage has taken, or zero. Negative if the system clock has stepped back."""
    return now - beat if beat and abs(now - beat) > LONGEST_NORMAL_GAP else timedelta()


@contextmanager
def standing_still(table: Table) -> Iterator[None]:
    """Until an outage has been made up for, a change happens at the game time when it began.

    The stored clock is left for `outages` to move: moved now, it would betray a secret action.
    """
    gap = gap_between(last_beat(), table.now).total_seconds()
    if not gap:
        yield
        return
    stored = {}
    if match := ticking(table):
        stored[match.clock_zero + gap] = match.clock_zero  # since floats do not subtract exactly
        match.clock_zero += gap
    yield
    if match := ticking(table):
        match.clock_zero = stored.get(match.clock_zero, match.clock_zero - gap)


def ticking(table: Table) -> Match | None:
    """The room's match, if its clock runs."""
    match = table.match
    return match if match and table.is_running and not match.paused_at else None


def pause(table: Table, host: Member) -> None:
    match = table.running_match()
    if not match.paused_by_host:
        match.paused_by_host, match.paused_at = True, match.paused_at or table.now
        notify(table, "paused", host)


def resume(table: Table, host: Member) -> None:
    match = table.running_match()
    if match.paused_by_host or match.suspended_at:
        match.paused_by_host, match.suspended_at, match.failures = False, None, 0
        _restart(table, match)
        notify(table, "resumed", host)


def suspend(table: Table) -> None:
    """Stops a match that keeps failing. It reads no state, so it works on a broken one."""
    match = table.running_match()
    if not match.suspended_at:
        match.suspended_at, match.paused_at = table.now, match.paused_at or table.now
        notify(table, "suspended")


def end_suspension(table: Table) -> None:
    """The clock starts again unless something else has paused it."""
    match = table.running_match()
    if match.suspended_at:
        match.suspended_at, match.failures = None, 0
        notify(table, "unsuspended")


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
    elif not (match.paused_by_host or match.suspended_at):
        _restart(table, match)


def _restart(table: Table, match: Match) -> None:
    if match.paused_at:
        if match.is_in_long_pause(table.now):
            match.long_pause_ended_at = table.now
        match.clock_zero += (table.now - match.paused_at).total_seconds()
        match.paused_at = None
