"""A player's notes, beside what others have claimed about each room."""

from msgspec import Struct

from damned.display.board import Tile
from damned.rules.board import Board
from damned.rules.commands import Mark, Topic
from damned.rules.views import View
from lobby.games import Face


class Note(Struct, frozen=True):
    tile: Tile
    mark: Mark | None  # None for a spectator, and for the hall
    ruled_out_by: tuple[Face, ...]
    called_safe_by: tuple[Face, ...]

    @property
    def marks(self) -> list[str]:
        return [mark.value for mark in Mark]


class About(Struct, frozen=True):
    """All that there is to say about one room."""

    note: Note
    fitting: str
    occupants: tuple[Face, ...]
    foggy: bool


def notes(view: View, tiles: tuple[Tile, ...], faces: tuple[Face, ...]) -> list[Note]:
    against: dict[object, set[int]] = {tile.number: set() for tile in tiles}
    in_favour: dict[object, set[int]] = {tile.number: set() for tile in tiles}
    for claim in view.claims:
        for room in claim.rules_out(view.manor.board):
            against[room].add(claim.seat)
        if claim.topic is Topic.SAFE:
            in_favour[claim.subject].add(claim.seat)
    return [
        Note(
            tile,
            view.me.hand.marks[tile.number] if view.me and tile.number else None,
            tuple(faces[seat - 1] for seat in sorted(against[tile.number])),
            tuple(faces[seat - 1] for seat in sorted(in_favour[tile.number])),
        )
        for tile in tiles
    ]


def about(view: View, note: Note, faces: tuple[Face, ...]) -> About:
    manor, room = view.manor, note.tile.number
    occupants = tuple(faces[seat - 1] for seat in manor.occupants(room))
    return About(note, _fitting(manor.board, room), occupants, manor.is_foggy and not room)


def _fitting(board: Board, room: int) -> str:
    if room in board.locks:
        return "lock-shut" if room in board.locked else "lock-open"
    return "key" if room in board.floor_keys else ""
