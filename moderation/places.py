"""Where one person met others, and the words that they could read there. Nothing here locks."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from uuid import UUID

from msgspec import Struct

from accounts.models import User
from lobby.chat import stream
from lobby.chat.chat_filter import ChatFilter
from lobby.chat.messages import ROOM
from lobby.games import Game
from lobby.kit.rules import EVERYONE, SPECTATOR, Seat, Told
from lobby.models import Member, Player
from lobby.table import Table, players_of
from lobby.views.access import Access


class Line(Struct, frozen=True, array_like=True):
    mark: str
    user: int | None
    seat: Seat | None
    channel: str  # empty for words in a game's command
    text: str
    is_secret: bool  # from somebody who plays in the running match


@dataclass(frozen=True)
class Place:
    people: dict[int, Seat | None]  # by user
    lines: list[Line] = field(default_factory=list)
    game: Game | None = None
    room_id: int | None = None
    match_id: UUID | None = None
    run_id: UUID | None = None


def profile_of(user: User, run_id: UUID | None = None) -> Place:
    return Place({user.pk: None}, run_id=run_id)


def in_room(table: Table, member: Member) -> Place:
    """Blocking someone first does not keep their words from being reported."""
    chat_filter = ChatFilter.of(table.match, table.players, blocked=frozenset())

    def readable(entry: stream.Entry) -> stream.Entry | None:
        is_shown = stream.is_shown(entry, member.seat or SPECTATOR, not table.is_running)
        return chat_filter.entry(entry, table.game) if is_shown else None

    entries = stream.entries_since(table, table.room.stream_start - 1)
    lines = list(_lines(entries, readable, table.game, table.players, table.is_running))
    people = _people([*table.players, *table.people], lines)
    return Place(people, lines, table.game, table.room.pk, table.room.match_id)


def of_match(access: Access) -> Place:
    match, players = access.match, players_of(access.match)
    readable = replace(access, user_id=None).censored
    lines = list(_lines(stream.entries_of(match), readable, access.game, players, False))
    return Place(_people([*players], lines), lines, access.game, match.room_id, match.pk)


def _people(sitters: list[Player | Member], lines: list[Line]) -> dict[int, Seat | None]:
    speakers: dict[int, Seat | None] = {line.user: None for line in lines if line.user}
    return speakers | {sitter.user_id: sitter.seat for sitter in sitters if sitter.user_id}


def _lines(
    entries: list[stream.Entry],
    readable: Callable[[stream.Entry], stream.Entry | None],
    game: Game,
    players: list[Player],
    is_running: bool,
) -> Iterator[Line]:
    # An event names only a seat, so this follows who held it.
    holders = {player.seat: player.user_id for player in reversed(players)}
    for entry in entries:
        if isinstance(entry, stream.Said) and entry.notice == "substituted" and entry.face:
            holders[entry.face.seat or 0] = entry.user
        shown = readable(entry)
        if shown is None or not (mark := stream.mark_of(shown, game)):
            continue
        if isinstance(shown, Told):
            seat, text = game.words.shown_by(shown.event) or (0, "")
            yield Line(mark, holders[seat], seat, "", text, is_running and shown.to is not EVERYONE)
        elif shown.face:
            is_secret = is_running and (shown.channel != ROOM or shown.audience is not EVERYONE)
            yield Line(mark, shown.user, shown.face.seat, shown.channel, shown.text, is_secret)
