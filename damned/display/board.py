"""The layers of the drawn board."""

from functools import lru_cache

from msgspec import Struct

from damned.display import layout
from damned.display.layout import Door, Spot
from damned.rules.board import GRID, HALL, Floorplan, Number, Room
from damned.rules.events import Moved
from damned.rules.manor import Manor, Pawn
from damned.rules.talk import PROPOSED_IN, Topic
from lobby.kit.rules import Seat


class Tile(Struct, frozen=True):
    number: Number
    room: Room

    @property
    def colour(self) -> str:
        return self.room.colour or "hall"

    @property
    def proposal(self) -> Topic | None:
        return PROPOSED_IN.get(self.room.function)

    @property
    def cell(self) -> tuple[int, int]:
        return GRID[self.number]

    @property
    def centre(self) -> Spot:
        return layout.centre(self.number)

    @property
    def at(self) -> dict[str, Spot]:
        return {name: layout.part(self.number, name) for name in layout.PARTS}


class Fittings(Struct, frozen=True):
    """What changes on the board, apart from the pawns."""

    board: Floorplan
    foggy: bool

    @property
    def doors(self) -> list[Door]:
        return layout.doors(self.board)

    @property
    def things(self) -> list[tuple[Spot, str]]:
        board = self.board
        rooms = (*board.locks, *board.floor_keys)
        return [(layout.part(room, "fitting"), fitting_in(board, room)) for room in rooms]


class Figure(Struct, frozen=True):
    """A pawn where it stands."""

    seat: Seat
    pawn: Pawn
    spot: Spot

    @property
    def scale(self) -> str:
        return f"{self.spot.size / layout.PAWN_WIDTH:.2f}"


class Token(Struct, frozen=True):
    """How a pawn looks, wherever it stands."""

    seat: Seat
    pawn: Pawn


class Spots(Struct, frozen=True):
    """Where the pawns stand, and the room that one has just walked through."""

    figures: tuple[Figure, ...]
    walker: Seat | None
    via: Spot | None


class Picture(Struct, frozen=True):
    """A whole board that does not change."""

    tiles: tuple[Tile, ...]
    fittings: Fittings
    figures: tuple[Figure, ...]
    safe: Number | None = None

    @property
    def way_out(self) -> Tile | None:
        return next((tile for tile in self.tiles if tile.number == self.safe), None)


@lru_cache(maxsize=512)
def tiles(board: Floorplan) -> tuple[Tile, ...]:
    return tuple(Tile(number, board[number]) for number in (HALL, *board.numbers))


def fitting_in(board: Floorplan, room: Number) -> str:
    """The name of the picture of its lock or key, if it has one."""
    if room in board.locks:
        return "lock-shut" if room in board.locked else "lock-open"
    return "key" if room in board.floor_keys else ""


def fittings(manor: Manor) -> Fittings:
    return Fittings(manor.board, manor.is_foggy)


def figures(manor: Manor) -> tuple[Figure, ...]:
    """Within a room they stand in room order, the first on the left."""
    found = []
    for room in {pawn.room for pawn in manor.pawns}:
        line = manor.occupants(room)
        for seat, spot in zip(line, layout.pawn_spots(room, len(line)), strict=True):
            found.append(Figure(seat, manor[seat], spot))
    return tuple(sorted(found, key=lambda figure: figure.seat))


def spots(manor: Manor, last_move: Moved | None) -> Spots:
    if last_move and len(last_move.route) == 3:
        return Spots(figures(manor), last_move.seat, layout.centre(last_move.route[1]))
    return Spots(figures(manor), None, None)


def picture(manor: Manor, safe: Number | None = None) -> Picture:
    return Picture(tiles(manor.board), fittings(manor), figures(manor), safe)
