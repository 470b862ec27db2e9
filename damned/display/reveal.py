"""The end of a game, with every card face up."""

from msgspec import Struct

from damned.display import board
from damned.rules.cards import Role
from damned.rules.events import Ended
from damned.rules.manor import Pawn
from damned.rules.views import View
from lobby.games import Face, Fragment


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


def reveal(view: View, faces: tuple[Face, ...]) -> Fragment:
    end = view.end
    assert end is not None
    fates = tuple(
        Fate(faces[seat - 1], role, view.manor[seat], seat in end.escaped, seat in end.winners)
        for seat, role in enumerate(end.roles, 1)
    )
    return Fragment("damned/reveal.html", Reveal(end, board.picture(view.manor, end.safe), fates))
