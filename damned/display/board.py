"""The layers of the drawn board."""

from msgspec import Struct

from damned.display import layout
from damned.display.layout import Door, Spot
from damned.rules.board import HALL, Board, Number, Room
from damned.rules.events import Moved
from damned.rules.manor import Manor, Pawn
from lobby.kit.rules import Seat


class Tile(Struct, frozen=True):
    number: Number
    room: Room

    @property
    def colour(self) -> str:
        return self.room.colour or "hall"

    @property
    def centre(self) -> Spot:
        return layout.centre(self.number)

    @property
    def at(self) -> dict[str, Spot]:
        return {name: layout.part(self.number, name) for name in layout.PARTS}


class Fittings(Struct, frozen=True):
    """What changes on the board, apart from the pawns."""

    board: Board
    foggy: bool

    @property
    def doors(self) -> list[Door]:
        return layout.doors(self.board)

    @property
    def things(self) -> list[tuple[Spot, str]]:
        board = self.board
        pictures = dict.fromkeys(board.locks, "lock-open") | dict.fromkeys(
            board.locked, "lock-shut"
        )
        pictures |= dict.fromkeys(board.floor_keys, "key")
        return [(layout.part(room, "fitting"), picture) for room, picture in pictures.items()]


class Figure(Struct, frozen=True):
    """A pawn where it stands."""

    seat: Seat
    pawn: Pawn
    spot: Spot
    via: Spot | None = None  # the room that it has just walked through
    is_active: bool = False

    @property
    def scale(self) -> str:
        return f"{self.spot.size / layout.PAWN_WIDTH:.2f}"


class Picture(Struct, frozen=True):
    """A whole board that does not change."""

    tiles: tuple[Tile, ...]
    fittings: Fittings
    figures: tuple[Figure, ...]
    safe: Number | None = None

    @property
    def way_out(self) -> Tile | None:
        return next((tile for tile in self.tiles if tile.number == self.safe), None)


def tiles(board: Board) -> tuple[Tile, ...]:
    return tuple(Tile(number, board[number]) for number in (HALL, *board.numbers))


def fittings(manor: Manor) -> Fittings:
    return Fittings(manor.board, manor.is_foggy)


def figures(
    manor: Manor, active: tuple[Seat, ...] = (), last_move: Moved | None = None
) -> tuple[Figure, ...]:
    """Within a room they stand in room order, the first on the left."""
    found = []
    for room in {pawn.room for pawn in manor.pawns}:
        line = manor.occupants(room)
        for seat, spot in zip(line, layout.pawn_spots(room, len(line)), strict=True):
            route = last_move.route if last_move and last_move.seat == seat else ()
            via = layout.centre(route[1]) if len(route) == 3 else None
            found.append(Figure(seat, manor[seat], spot, via, seat in active))
    return tuple(sorted(found, key=lambda figure: figure.seat))


def picture(manor: Manor, safe: Number | None = None) -> Picture:
    return Picture(tiles(manor.board), fittings(manor), figures(manor), safe)
