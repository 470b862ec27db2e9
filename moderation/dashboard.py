"""The figures on admin's first page. They use only what a spectator could see."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Count, Q
from django.utils import timezone
from msgspec import DecodeError

from accounts.models import User
from lobby.games import GAMES
from lobby.models import Heartbeat, Member, Room
from lobby.table import Table
from moderation import reports, runs

OVERDUE_AFTER = timedelta(seconds=15)
CLIMBS_FOR = timedelta(minutes=5)  # a solo game has no presence, so its last move stands in
MOST_LISTED = 50


@dataclass(frozen=True)
class LiveRoom:
    room: Room
    game: str
    people: int
    is_running: bool
    overdue_since: datetime | None


def figures(moderator: User) -> dict[str, Any]:
    now = timezone.now()
    present = Member.objects.filter(present_until__gt=now, user__isnull=False)
    climbing = [user for boards in runs.BOARDS for user in boards.playing_since(now - CLIMBS_FOR)]
    online = User.objects.filter(Q(pk__in=present.values("user")) | Q(pk__in=climbing))
    rooms = _rooms(now)
    overdue = [live for live in rooms if live.overdue_since]
    swept_at = Heartbeat.objects.values_list("at", flat=True).first()
    return {
        "open_reports": reports.open_to(moderator).filter(settled_by=None).count(),
        "online_count": online.count(),
        "online": online.order_by("name", "pk")[:MOST_LISTED],
        "room_count": len(rooms),
        "rooms": [*overdue, *(live for live in rooms if not live.overdue_since)][:MOST_LISTED],
        "overdue_count": len(overdue),
        "timers_have_stopped": swept_at is None or swept_at < now - OVERDUE_AFTER,
    }


def _rooms(now: datetime) -> list[LiveRoom]:
    """Those with somebody in them, or with a clock that runs."""
    here = Count("members", filter=Q(members__present_until__gt=now))
    ticking = Q(match__isnull=False, match__ended_at=None, match__paused_at=None)
    found = Room.objects.filter(closed_at=None).annotate(here=here).filter(Q(here__gt=0) | ticking)
    live = []
    for room in found.select_related("host", "match").order_by("-opened_at"):
        table = Table(room, [], [], now)
        due = _public_deadline(table)
        overdue_since = due if due and due < now - OVERDUE_AFTER else None
        title = str(GAMES[room.game].title)
        live.append(LiveRoom(room, title, room.here, table.is_running, overdue_since))
    return live


def _public_deadline(table: Table) -> datetime | None:
    """The clock on the table. The timers' rows would tell which bots and night roles still act."""
    match = table.match
    if match is None or match.ended_at or match.paused_at:
        return table.room.starts_at
    try:
        deadline = table.view().deadline
    except DecodeError:  # a broken match must not take the admin's first page with it
        return None
    return None if deadline is None else match.wall_time(deadline)
