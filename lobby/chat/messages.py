"""Chat, and the room's own notices."""

from typing import Any

from msgspec import to_builtins

from accounts import site, words
from common import sql
from lobby.display.faces import plain_face
from lobby.display.names import distinct_names
from lobby.kit.rules import Refused, View
from lobby.kit.text import one_line
from lobby.models import ChatLine, Member
from lobby.table import Table

ROOM, GALLERY = "table", "gallery"
LONGEST_LINE = 500


def channels_of(table: Table, member: Member, view: View[Any] | None) -> tuple[str, ...]:
    """The chats that a member may write to, given the view from their seat."""
    if not table.is_running:
        return (ROOM,)
    return channels_in(view, member) if view else (GALLERY,)


def channels_in(view: View[Any] | None, member: Member) -> tuple[str, ...]:
    """The same, where no view means no match."""
    if view is None or view.over:
        return (ROOM,)
    return view.channels if member.seat else (GALLERY,)


def say(table: Table, member: Member, channel: str, typed: str) -> None:
    if not (text := one_line(typed)):
        raise Refused("empty_line")
    if len(text) > LONGEST_LINE:
        raise Refused("long_line")
    check_words(member, text)
    view = table.view(member.seat) if table.is_running and member.seat else None
    # The sender names the chat, so that a whisper finished after dawn is never said aloud.
    if channel not in (channels := channels_of(table, member, view)):
        raise Refused("chat_closed" if channels else "chat_quiet")
    audience = table.game.rules.readers(table.state, channel) if view else None
    _write(
        table, member, match_id=table.room.match_id, channel=channel, audience=audience, text=text
    )


def is_muted(member: Member) -> bool:
    return member.user is not None and member.user.is_muted


def check_words(member: Member, text: str) -> None:
    """For all that a person types for others to read."""
    if is_muted(member):
        raise Refused("muted")
    if words.found_in(text, site.recent().blocked_words):
        raise Refused("blocked_word")


def notify(table: Table, notice: str, about: Member | None = None) -> None:
    _write(table, about, notice=notice)


def _names(table: Table) -> dict[int, str]:
    return distinct_names(table.members)


def _write(table: Table, member: Member | None, **content: Any) -> None:
    face = None
    if member:  # who may just have left
        is_here = member in table.members
        names = table.once(_names) if is_here else distinct_names([*table.members, member])
        face = plain_face(member, names)
    line = ChatLine(
        room_id=table.room.pk,
        version=table.room.version,
        at=table.now,
        user_id=member.user_id if member else None,
        face=to_builtins(face),
        **content,
    )
    sql.insert(line)
    table.lines.append(line)
