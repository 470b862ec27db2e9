"""Keeps a match's timer rows equal to what its state calls for."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import reduce
from operator import or_

from django.conf import settings
from django.db.models import Q

from common import queues, sql
from common.commits import after_commit
from lobby.kit.bots import Move
from lobby.kit.chance import stream
from lobby.kit.rules import Seat
from lobby.matches import bots
from lobby.models import Timer
from lobby.table import Table

Key = tuple[str, Seat | None]


def set_timers(table: Table) -> None:
    standing = _standing(table)
    wanted = dict(_wanted(table, standing))
    if spent := [
        Q(kind=k, seat=s) for (k, s), due in standing.items() if wanted.get((k, s)) != due
    ]:
        Timer.objects.filter(reduce(or_, spent), match=table.room.match_id).delete()
    new = [
        Timer(match_id=table.room.match_id, kind=kind, seat=seat, due=due)
        for (kind, seat), due in wanted.items()
        if standing.get((kind, seat)) != due
    ]
    for timer in Timer.objects.bulk_create(new):
        after_commit(start_countdown, timer)


def _standing(table: Table) -> dict[Key, datetime]:
    assert table.match is not None
    query = "SELECT kind, seat, due FROM lobby_timer WHERE match_id = %s"
    rows = sql.select(query, table.match.pk.hex)
    return {(kind, seat): due.replace(tzinfo=UTC) for kind, seat, due in rows}


def start_countdown(timer: Timer) -> None:
    """A hint that may be lost or repeated. The row is the truth, and the sweep reads it."""
    queues.send("lobby.tasks.fire", str(timer.token), timer.due)


def think_ahead(table: Table, spent: Seat) -> None:
    """Without the lock, asks the bots that `set_timers` will ask once this one's timer is gone."""
    standing = _standing(table)
    standing.pop((Timer.BOT, spent), None)
    list(_wanted(table, standing))


def pause_before(move: Move, seed: int, seat: Seat, now: datetime, talkers: int) -> timedelta:
    """Each seat has a tempo of its own. No card, view or count of secret actions goes into it."""
    if move.at_once:
        return timedelta()
    shortest, longest = settings.BOT_PAUSE
    tempo = stream(seed, "tempo", seat).uniform(shortest, longest)
    chance = stream(seed, "pause", seat, now.isoformat())
    # The more bots share the floor, the longer each waits, so talk flows at one reading pace.
    turns = chance.uniform(1, max(talkers, 1)) if move.chatter else 1
    return timedelta(seconds=chance.triangular(shortest, longest, tempo) * turns)


def _bot_due(table: Table, seat: Seat, due: datetime | None) -> datetime | None:
    """A question or the next phase cuts a long wait short. Only a person's move cuts any other."""
    is_near = due and due <= table.now + timedelta(seconds=settings.BOT_PAUSE[1])
    if is_near and not table.has_persons_move:
        return due
    if (move := bots.move_of(table, seat)) is None:
        return None
    if due and (move.chatter or (is_near and not move.at_once)):
        return due
    talkers = len(set(table.view().in_play) - table.seats_of_people)
    return table.now + pause_before(move, table.running_match().bot_seed, seat, table.now, talkers)


def _wanted(table: Table, standing: dict[Key, datetime]) -> Iterator[tuple[Key, datetime]]:
    match = table.match
    if match is None or match.ended_at or match.paused_at:
        return
    for command, due in match.deadlines:
        yield (command, None), match.wall_time(due)

    public = table.view()
    for seat, is_a_bots in table.once(_vacant_seats).items():
        if seat not in public.in_play:
            continue
        if is_a_bots:
            key = (Timer.BOT, seat)
            if seat in public.may_have_a_move and (at := _bot_due(table, seat, standing.get(key))):
                yield key, at
        elif public.timed:
            # Only the connection counts: acting on a missed action would betray a role.
            key = (Timer.TAKEOVER, seat)
            yield key, standing.get(key, table.now + timedelta(seconds=settings.TAKEOVER_AFTER))


def _vacant_seats(table: Table) -> dict[Seat, bool]:
    """Each with whether a bot plays it."""
    holders = table.holders
    return {seat: holders[seat].is_played_by_bot for seat in holders if table.is_vacant(seat)}
