"""What one page is showing, and the frame that brings it up to date."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from lobby.chat import stream
from lobby.chat.chat_filter import NO_FILTER, ChatFilter
from lobby.games import Panels
from lobby.kit.rules import SPECTATOR, Told, Viewer
from lobby.live.panels import Presenter
from lobby.models import Member

CHAT_LINES_ON_LOAD = 500


class News(NamedTuple):
    """What a reader has yet to get."""

    entries: list[stream.Entry]
    afresh: bool  # they replace all that came before
    stream_key: Hashable


class Screen:
    """A new screen is empty, so one path serves the first load, every push and a reconnect."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.shown: Panels = {}
        self.stream_key: Hashable = None
        self.entries_read = 0
        self.blocked: frozenset[int] = frozenset()

    def update(
        self, presenter: Presenter, member: Member | None, entries: Sequence[stream.Entry]
    ) -> str:
        """Empty when nothing has changed that this member, or else a display, may know."""
        chat_filter = presenter.filter_for(self.blocked)
        panels = presenter.panels(member, chat_filter) if member else presenter.display()
        frame = [] if panels is self.shown else self._changed(presenter, panels)

        news, afresh, stream_key = self.unread(presenter, member, entries, chat_filter)
        if news or afresh:
            html = presenter.lines(member, news, entries, self.language)
            frame.append(_swap("stream", "innerHTML" if afresh else "beforeend", html))
        self.shown, self.stream_key, self.entries_read = panels, stream_key, len(entries)
        return "".join(frame)

    def _changed(self, presenter: Presenter, panels: Panels) -> list[str]:
        shown = self.shown if panels["stage"] == self.shown.get("stage") else {}
        return [
            _swap(name, "innerHTML", presenter.html(name, panel, self.language))
            for name, panel in panels.items()
            if (before := shown.get(name)) is not panel and before != panel
        ]

    def unread(
        self,
        presenter: Presenter,
        member: Member | None,
        entries: Sequence[stream.Entry],
        chat_filter: ChatFilter,
    ) -> News:
        viewer: Viewer = (member and member.seat) or SPECTATOR
        room, game, over = presenter.table.room, presenter.game, presenter.is_over
        stream_key = (
            room.stream_start,
            presenter.match and viewer,
            over,
            room.redactions,
            chat_filter,
        )
        afresh = stream_key != self.stream_key
        unread = entries[0 if afresh else self.entries_read :]
        news = [entry for entry in unread if stream.is_shown(entry, viewer, over)]
        if chat_filter != NO_FILTER:
            news = [kept for entry in news if (kept := chat_filter.entry(entry, game))]
        if member is None:
            news = [entry for entry in news if stream.is_public_news(entry)]
        if afresh and len(news) > CHAT_LINES_ON_LOAD:
            news = _without_old_chat(news)
        return News(news, afresh, stream_key)


def _swap(element: str, how: str, html: str) -> str:
    return f'<div id="{element}" hx-swap-oob="{how}">{html}</div>'


def _without_old_chat(entries: list[stream.Entry]) -> list[stream.Entry]:
    """Counted among what this reader sees, or the cut would tell of secret lines."""
    chat = [index for index, entry in enumerate(entries) if not isinstance(entry, Told)]
    oldest = chat[-CHAT_LINES_ON_LOAD] if len(chat) > CHAT_LINES_ON_LOAD else 0
    return [e for index, e in enumerate(entries) if index >= oldest or isinstance(e, Told)]
