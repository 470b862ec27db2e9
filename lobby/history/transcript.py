"""A finished match's log and chat, as its page shows them or as plain text."""

from collections.abc import Callable, Iterable
from html.parser import HTMLParser
from uuid import UUID

from lobby.chat import stream
from lobby.display.faces import player_faces
from lobby.display.fragments import render
from lobby.games import GAMES, Fragment
from lobby.kit.rules import Viewer
from lobby.models import Match
from lobby.table import players_of

_BREAKS = {"h2": "\n== ", "h3": "\n== ", "div": "\n", "p": "\n", "li": "\n", "tr": "\n"}
_ENDINGS = {"h2": " ==", "h3": " ==", "b": " ", "th": ": ", "td": " ", "strong": " ", "small": " "}
_UNREAD = ("button", "svg")


def entries_for(
    match: Match, viewer: Viewer, censored: Callable[[stream.Entry], stream.Entry | None]
) -> list[stream.Entry]:
    shown = (e for e in stream.entries_of(match) if stream.is_shown(e, viewer, over=True))
    return [entry for entry in map(censored, shown) if entry]


def lines_of(
    match: Match,
    viewer: Viewer,
    censored: Callable[[stream.Entry], stream.Entry | None] = lambda entry: entry,
    mark: Callable[[stream.Entry], str] = lambda entry: "",
    url_id: UUID | None = None,
) -> list[Fragment]:
    game, faces = GAMES[match.game], player_faces(players_of(match))
    entries = entries_for(match, viewer, censored)
    albums = stream.albums(entries, game, url_id or match.pk)
    return [stream.line(e, game, faces, True, albums.get(id(e)), mark(e)) for e in entries]


def as_text(fragments: Iterable[Fragment]) -> str:
    reader = _Reader()
    for fragment in fragments:
        reader.feed(render(fragment))
    lines = (" ".join(line.split()) for line in "".join(reader.parts).split("\n"))
    return "".join(f"{line}\n" for line in lines if line)


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.unread_depth = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.unread_depth += tag in _UNREAD
        self.handle_data(_BREAKS.get(tag, ""))

    def handle_endtag(self, tag: str) -> None:
        self.handle_data(_ENDINGS.get(tag, ""))
        self.unread_depth -= tag in _UNREAD

    def handle_data(self, data: str) -> None:
        if not self.unread_depth:
            self.parts.append(data)
