"""A room's chat and its match's log, as one list in the order that they happened."""

from collections.abc import Callable, Hashable, Sequence
from hashlib import sha256
from typing import Any
from uuid import UUID

from django.db.models import Max, Min
from msgspec import Struct, convert, structs

from common.errors import isolated
from lobby.chat.messages import GALLERY
from lobby.games import GAMES, Face, Fragment, Game
from lobby.kit.rules import EVERYONE, Audience, Seat, Told, Viewer, hears
from lobby.kit.snapshots import load_events
from lobby.models import ChatLine, JournalEntry, Match
from lobby.table import Table


class Said(Struct, frozen=True):
    game: str
    face: Face | None
    channel: str
    audience: Audience
    text: str
    notice: str
    user: int | None = None
    is_hidden: bool = False


Entry = Said | Told[Any]


def entries_since(table: Table, version: int) -> list[Entry]:
    """What came after `version`, up to the version at which the table was read."""
    room = table.room
    with isolated("A game's log"):
        return _entries(room.pk, table.game, room.match_id, version + 1, room.version)
    return _entries(room.pk, table.game, None, version + 1, room.version)


def entries_added(table: Table) -> list[Entry]:
    """By the change that this table has just been through."""
    return [*(said(line, table.room.game) for line in table.lines), *table.events]


def entries_of(match: Match) -> list[Entry]:
    """From its deal to its end."""
    span = match.journal.aggregate(first=Min("version"), last=Max("version"))
    return _entries(match.room_id, GAMES[match.game], match.pk, **span)


def _entries(room: int, game: Game, match: UUID | None, first: int, last: int) -> list[Entry]:
    lines = ChatLine.objects.filter(room=room, version__range=(first, last)).order_by("pk")
    found: list[tuple[int, Entry]] = [(line.version, said(line, game.slug)) for line in lines]
    steps = JournalEntry.objects.filter(match=match, version__range=(first, last)).order_by("pk")
    for version, events in steps.values_list("version", "events") if match else ():
        found += [(version, told) for told in load_events(game.rules, bytes(events))]
    return [entry for _, entry in sorted(found, key=lambda pair: pair[0])]


def said(line: ChatLine, game: str) -> Said:
    audience = None if line.audience is None else tuple(line.audience)
    face, text = convert(line.face, Face | None), "" if line.is_hidden else line.text
    return Said(game, face, line.channel, audience, text, line.notice, line.user_id, line.is_hidden)


def mark(*parts: Hashable) -> str:
    """Names a message by what its readers see of it. A row's id would count the secret ones."""
    return sha256(repr(parts).encode()).hexdigest()[:16]


def mark_of(entry: Entry, game: Game) -> str:
    """Empty unless it shows words that somebody typed."""
    if isinstance(entry, Told):
        words = game.words.shown_by(entry.event)
        return mark(*words) if words else ""
    if not (entry.text and entry.face):
        return ""
    return mark(entry.face.seat, entry.face.name, entry.channel, entry.text)


def may_report(reader: int | None, seat: Seat | None, entry: Entry, game: Game) -> bool:
    """A stranger reports nothing, and nobody their own words."""
    if reader is None:
        return False
    if isinstance(entry, Told):
        words = game.words.shown_by(entry.event)
        return words is not None and words[0] != seat
    return entry.user not in (reader, None)


def marks_for(reader: int | None, seat: Seat | None, game: Game) -> Callable[[Entry], str]:
    """The marks by which a reader reports."""
    return lambda entry: mark_of(entry, game) if may_report(reader, seat, entry, game) else ""


def is_shown(entry: Entry, viewer: Viewer, over: bool) -> bool:
    if isinstance(entry, Told):
        return over or hears(viewer, entry.to)
    if entry.channel == GALLERY:
        return not isinstance(viewer, int)
    return hears(viewer, entry.audience)


def is_public_news(entry: Entry) -> bool:
    return entry.to is EVERYONE if isinstance(entry, Told) else bool(entry.notice)


AlbumName = tuple[UUID | None, int]


def is_pictured(entry: Entry, game: Game) -> bool:
    return isinstance(entry, Told) and game.pictures.shows(entry.event)


def albums(entries: Sequence[Entry], game: Game, match_id: UUID | None) -> dict[int, AlbumName]:
    """The album of each pictured entry, by the entry's identity: two counts may be equal."""
    pictured = (e for e in entries if is_pictured(e, game))
    return {id(entry): (match_id, number) for number, entry in enumerate(pictured, 1)}


class Line(Struct, frozen=True):
    kind: str
    secret: bool  # hidden from a glance while the reader's card is face down
    album: AlbumName | None
    may_be_reported: bool
    channel: str


def line(
    entry: Entry,
    game: Game,
    faces: tuple[Face, ...],
    over: bool,
    album: AlbumName | None = None,
    mark: str = "",
) -> Fragment:
    if isinstance(entry, Told):
        kind, secret, content = "event", entry.to is not None, game.line(entry.event, faces)
    elif entry.notice:
        kind, secret, content = "notice", False, Fragment("lobby/live/notice.html", entry)
    else:
        kind, secret = "said", entry.channel in game.secret_channels
        speaker = structs.replace(entry, text="", audience=None)
        content = Fragment("lobby/live/said.html", speaker, (entry.text,))
    channel = "" if isinstance(entry, Told) else entry.channel
    shown = Line(kind, secret and not over, album, bool(mark), channel)
    return Fragment("lobby/live/line.html", shown, (content, mark))
