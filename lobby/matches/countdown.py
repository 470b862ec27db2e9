"""Some games start by themselves, a few seconds after everyone is ready."""

from datetime import timedelta

from django.conf import settings

from common import queues
from common.commits import after_commit
from lobby.chat.messages import notify
from lobby.kit.rules import Refused
from lobby.models import Member
from lobby.table import Table


def keep(table: Table) -> None:
    """Starts or stops the countdown, as the table now calls for."""
    room = table.room
    if not table.is_set_to_go:
        room.starts_at = None
    elif room.starts_at is None:
        room.starts_at = table.now + timedelta(seconds=settings.START_COUNTDOWN)
        after_commit(queues.send, "lobby.tasks.start", room.pk, room.starts_at)


def cancel(table: Table, member: Member) -> None:
    """A player takes back their own word. After a spectator's, all must give theirs again."""
    if table.room.starts_at is None:
        raise Refused("game_started" if table.match else "not_now")
    for sitter in [member] if member.seat else table.seated:
        sitter.is_ready = False
        sitter.save(update_fields=["is_ready"])
    notify(table, "countdown_stopped", member)
