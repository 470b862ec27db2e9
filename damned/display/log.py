"""Events as lines of the log, in the reader's language."""

from collections.abc import Iterator
from typing import Any

from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from msgspec import Struct

from damned.display import claims, sentences
from damned.rules import events as e
from lobby.display.tags import who
from lobby.games import Face, Fragment
from lobby.kit.rules import Seat


class LogLine(Struct, frozen=True):
    event: e.Event
    faces: tuple[Face, ...]

    @property
    def heading(self) -> str | None:
        if not isinstance(stage := self.event, e.StageBegan):
            return None
        return {
            "execute": _("Round %(round)d: the rooms act"),
            "speak": _("Round %(round)d: speaking"),
            "move": _("Round %(round)d: the last move")
            if stage.is_last
            else _("Round %(round)d: moving"),
        }[stage.stage] % {"round": stage.round}

    @property
    def sentences(self) -> Iterator[sentences.Line]:
        return sentences.EventSentences(self.faces).tell(self.event)

    @property
    def tally(self) -> list[tuple[Any, int, SafeString]]:
        """A count's rows: for whom, how many, and from whom."""
        voters: dict[Seat | None, list[tuple[SafeString]]] = {}
        for voter, target in self.event.ballots if isinstance(self.event, e.Counted) else ():
            voters.setdefault(target, []).append((who(self.faces[voter - 1]),))
        ranked = sorted(voters, key=lambda target: (target is None, -len(voters[target]), target))
        return [
            (
                who(self.faces[target - 1]) if target else _("Abstained"),
                len(voters[target]),
                format_html_join(" ", "{}", voters[target]),
            )
            for target in ranked
        ]


class Spoken(Struct, frozen=True):
    event: e.Claimed
    faces: tuple[Face, ...]

    @property
    def face(self) -> Face:
        return self.faces[self.event.claim.seat - 1]

    @property
    def colon(self) -> str:
        return pgettext("after a speaker", ": ")

    @property
    def text(self) -> SafeString:
        return claims.told(self.event, self.faces)

    @property
    def can_be_noted(self) -> bool:
        return bool(self.event.rules_out or self.event.claim.suspect)


def line(event: e.Event, faces: tuple[Face, ...]) -> Fragment:
    if isinstance(event, e.Claimed):
        return Fragment("damned/claim.html", Spoken(event, faces))
    return Fragment("damned/line.html", LogLine(event, faces))
