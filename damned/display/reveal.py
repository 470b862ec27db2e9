"""The end of a game, with every card face up."""

from django.utils.translation import gettext as _
from msgspec import Struct

from damned.display import board
from damned.rules.cards import Role
from damned.rules.events import Ended
from damned.rules.manor import Pawn
from damned.rules.views import View
from lobby.games import Face, Fragment
from lobby.kit.rules import Seat


class Fate(Struct, frozen=True):
    face: Face
    role: Role
    pawn: Pawn
    escaped: bool
    won: bool


class Reveal(Struct, frozen=True):
    end: Ended
    picture: board.Picture
    fates: tuple[Fate, ...]


class Verdict(Struct, frozen=True):
    """How the game ended for one player, and why."""

    won: bool
    why: str

    @property
    def reason(self) -> str:
        return {
            "escaped": _("You escaped, and enough victims did in all."),
            "carried": _("You did not escape, but enough victims did, and victims win together."),
            "too_few": _("You escaped, but too few others did."),
            "trapped": _("Too few victims escaped."),
            "alone": _("You are the EX, and you alone escaped."),
            "foiled": _("Enough victims escaped."),
        }[self.why]


def verdict(end: Ended, seat: Seat) -> Verdict:
    won, are_out = seat in end.winners, end.result == "victims"
    if seat in end.escaped:
        return Verdict(won, "escaped" if are_out else "alone" if won else "too_few")
    return Verdict(won, "trapped" if not are_out else "carried" if won else "foiled")


def reveal(view: View, faces: tuple[Face, ...]) -> Fragment:
    end = view.end
    assert end is not None
    fates = tuple(
        Fate(faces[seat - 1], role, view.manor[seat], seat in end.escaped, seat in end.winners)
        for seat, role in enumerate(end.roles, 1)
    )
    return Fragment("damned/reveal.html", Reveal(end, board.picture(view.manor, end.safe), fates))
