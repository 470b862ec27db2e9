"""What a replay's page shows at one moment, from one viewpoint."""

import re
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _
from msgspec import structs

from lobby import bot_code
from lobby.chat import stream
from lobby.chat.messages import GALLERY
from lobby.display.faces import plain_face
from lobby.display.fragments import render
from lobby.display.names import distinct_names
from lobby.games import Face, Fragment, Panels, Scene
from lobby.kit.rules import EVERYONE, SPECTATOR, Told, Viewer
from lobby.table import players_of
from lobby.views.access import Access
from replays.timeline import Moment, chat_between, timeline_of

Viewpoint = Viewer | None  # None knows everything
ASIDE = "aside"
NOTHING = Fragment("replays/nothing.html")
# Our own markup, in which buttons do not nest and users' text is escaped.
_CONTROL = re.compile(r"<button\b([^>]*\bdata-(?:command|send)=[^>]*)>(.*?)</button>")


def without_controls(html: str) -> str:
    """A game's buttons go. One that was pressed, such as a mark in the notes, stays as text."""
    return _CONTROL.sub(
        lambda it: f'<span class="pressed">{it[2]}</span>' if 'pressed="true"' in it[1] else "",
        html,
    )


class FrameBuilder:
    def __init__(self, access: Access, viewpoint: Viewpoint) -> None:
        self.access, self.game, self.viewpoint = access, access.game, viewpoint
        self.timeline = timeline_of(access.match)
        # Bots' thoughts are recomputed, so they are shown only if the bots' code is unchanged.
        self.has_same_bots = access.match.bot_code == bot_code.digest(self.game.slug)

    def whole(self, at: int) -> dict[str, Any]:
        """For a page that shows nothing yet, or has changed its viewpoint."""
        panels = self.panels(at)
        return self._frame(at, panels, None) | {"stops": self.stops()}

    def step(self, shown: int, at: int) -> dict[str, Any]:
        """From one moment to another. It costs no more for being late in a long game."""
        before, panels = self.panels(shown), self.panels(at)
        if panels["stage"] == before["stage"]:
            panels = {name: panel for name, panel in panels.items() if before.get(name) != panel}
        # At the end the log opens its secrets to all, as it did at the table.
        is_retold = self.timeline.last in (shown, at)
        return self._frame(at, panels, None if is_retold else shown)

    def _frame(self, at: int, panels: Panels, shown: int | None) -> dict[str, Any]:
        return {
            "at": at,
            "seconds": self.timeline.moments[at].seconds,
            "panels": {name: without_controls(render(panel)) for name, panel in panels.items()},
            "afresh": shown is None,
            "lines": self.lines(0 if shown is None else shown + 1, at),
        }

    def panels(self, at: int) -> Panels:
        moment, replay = self.timeline.moments[at], self.game.replay
        state, faces = self.timeline.journal.state_at(moment.step), self._faces(moment)
        if self.viewpoint is None and replay.all_knowing and at < self.timeline.last:
            panels = replay.all_knowing(state, faces)
        else:
            view = self.game.rules.view(state, self.viewpoint or SPECTATOR)
            panels = self.game.panels(Scene(view, faces, may_act=False))
        aside = self.has_same_bots and replay.aside and replay.aside(state, faces, self.viewpoint)
        return {**panels, ASIDE: aside or NOTHING}

    def lines(self, first: int, at: int) -> list[tuple[int, str]]:
        """The log and chat of these moments, each line with its moment."""
        moments, over = self.timeline.moments[first : at + 1], at == self.timeline.last
        chat: dict[int, list[stream.Entry]] = {}
        if talked := [moment.version for moment in moments if moment.chat]:
            for line in chat_between(self.access.match, talked[0], talked[-1]):
                chat.setdefault(line.version, []).append(stream.said(line, self.game.slug))
        told = []
        for number, moment in enumerate(moments, first):
            said = chat.get(moment.version, []) if moment.chat else []
            faces = tuple(self._plain_faces[holder.player] for holder in moment.holders)
            for entry in self._seen([*said, *moment.events], over):
                mark = self.access.mark(entry)
                line_html = render(stream.line(entry, self.game, faces, over, mark=mark))
                told.append((number, without_controls(line_html)))
        return told

    def _seen(self, entries: list[stream.Entry], over: bool) -> list[stream.Entry]:
        """What this viewpoint may read. The spectators' chat is private, and always left out."""
        allowed = (
            self.access.censored(entry)
            for entry in entries
            if (isinstance(entry, Told) or entry.channel != GALLERY)
            and (self.viewpoint is None or stream.is_shown(entry, self.viewpoint, over))
        )
        return [entry for entry in allowed if entry]

    def stops(self) -> list[int]:
        """The moments that bring something new to this viewpoint."""
        turns = self._turns()
        return [
            number
            for number, moment in enumerate(self.timeline.moments)
            if number in turns or self._seen([*moment.chat, *moment.events], over=False)
        ]

    def _turns(self) -> frozenset[int]:
        if self.viewpoint not in self.timeline.turns:
            found, before, table = {self.timeline.last}, None, None
            for number, moment in enumerate(self.timeline.moments[:-1]):
                if (moment.step, moment.holders) == table:  # only chat, of which there is no end
                    continue
                table = moment.step, moment.holders
                if (panels := self.panels(number)) != before:
                    found.add(number)
                before = panels
            self.timeline.turns[self.viewpoint] = frozenset(found)
        return self.timeline.turns[self.viewpoint]

    def chapters(self) -> list[tuple[int, str]]:
        titles = {
            number: title
            for number, moment in enumerate(self.timeline.moments)
            for told in moment.events
            if told.to is EVERYONE and (title := self.game.replay.chapter(told.event))
        }
        return sorted(({0: _("The deal")} | titles | {self.timeline.last: _("The end")}).items())

    @cached_property
    def _plain_faces(self) -> dict[int, Face]:
        players = players_of(self.access.match)
        names = distinct_names(players)
        return {player.pk: plain_face(player, names) for player in players}

    def _faces(self, moment: Moment) -> tuple[Face, ...]:
        return tuple(
            structs.replace(self._plain_faces[holder.player], stand_in=holder.stand_in)
            for holder in moment.holders
        )
