"""What the clients know, and what is found when that is held against the database."""

from time import time
from typing import Any, Literal

from msgspec import Struct, field

from tools.drill.texts import gettext as _

# A mishap costs no game anything yet: a match was blamed for an outage, or a process was left over.
Kind = Literal["lost", "doubled", "stuck", "mishaps"]
KINDS: tuple[Kind, ...] = ("lost", "doubled", "stuck", "mishaps")


class Sent(Struct):
    """One request, however many copies of it went out."""

    person: str
    place: str  # a room's code, or "tower"
    request: dict[str, Any]
    copies: int = 0
    refusals: list[str] = []
    is_acknowledged: bool = False

    @property
    def is_in_doubt(self) -> bool:
        """A copy was never answered, so it may have been applied, once."""
        return not self.is_acknowledged and self.copies > len(self.refusals)


class Played(Struct):
    """A match or a run that a client saw begin."""

    game: str
    id: str
    seats: dict[str, int] = {}
    is_over: bool = False
    seen_at: float = field(default_factory=time)


class Record(Struct):
    sent: dict[str, Sent] = {}
    games: list[Played] = []
    standstills: list[tuple[float, float]] = []  # from when to when nobody could play

    def playing_time(self, moment: float) -> float:
        """A clock that leaves out the standstills."""
        return moment - sum(max(min(moment, end) - start, 0) for start, end in self.standstills)


class Finding(Struct, frozen=True):
    kind: Kind
    sort: str  # of thing: commands, chat, crystals…
    what: str
    count: int = 1


class Verdict(Struct):
    findings: list[Finding] = []
    checked: dict[str, int] = {}  # how much of each sort there was to go wrong

    def note(self, sort: str, count: int = 1) -> None:
        self.checked[sort] = self.checked.get(sort, 0) + count

    def find(self, kind: Kind, sort: str, what: str, count: int = 1) -> None:
        self.findings.append(Finding(kind, sort, what, count))

    def expect(
        self, sort: str, which: object, stored: int, least: int, most: int | None = None
    ) -> None:
        most = least if most is None else most
        if stored < least:
            self.find("lost", sort, _differs(which, stored, least), least - stored)
        elif stored > most:
            self.find("doubled", sort, _differs(which, stored, most), stored - most)

    def expect_sum(self, sort: str, which: object, stored: int, due: int) -> None:
        """One finding, however many points it is out by."""
        if stored != due:
            kind: Kind = "doubled" if abs(stored) > abs(due) else "lost"
            self.find(kind, sort, _differs(which, stored, due))


def _differs(which: object, stored: int, due: int) -> str:
    figures = {"which": which, "stored": stored, "due": due}
    return _("%(which)s: %(stored)s stored, %(due)s due") % figures
