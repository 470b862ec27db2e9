"""Where things lie on the drawn board. The page and the recap both use these measures."""

from msgspec import Struct

from damned.rules.board import GRID, HALL, Floorplan, Number

WIDTH, HEIGHT = 720, 576
TILE_WIDTH, TILE_HEIGHT = 240, 192
PAWN_WIDTH = 44


class Spot(Struct, frozen=True):
    """The centre and the width of a piece."""

    x: int
    y: int
    size: int = 0


class Door(Struct, frozen=True):
    spot: Spot
    mirrored: bool  # its picture fits a wall that rises to the right
    shut: bool


# From a tile's centre.
PARTS = {
    "furniture": Spot(0, -42, 80),
    "plaque": Spot(-78, 0, 50),
    "priority": Spot(-44, 2, 28),
    "fitting": Spot(76, 0, 42),
    "mark": Spot(40, -4, 38),
}
HALL_PARTS = PARTS | {"plaque": Spot(-8, -62, 44), "priority": Spot(24, -56, 28)}


def centre(room: Number) -> Spot:
    column, row = GRID[room]
    return Spot((column + 1) * TILE_WIDTH // 2, (row + 1) * TILE_HEIGHT // 2)


def part(room: Number, name: str) -> Spot:
    middle, offset = centre(room), (HALL_PARTS if room == HALL else PARTS)[name]
    return Spot(middle.x + offset.x, middle.y + offset.y, offset.size)


def doors(board: Floorplan) -> list[Door]:
    found = []
    for room in (HALL, *board.numbers):
        for other in board.neighbours(room):
            upper, lower = centre(room), centre(other)
            if upper.y < lower.y:
                spot = Spot((upper.x + lower.x) // 2, (upper.y + lower.y) // 2, 48)
                shut = room in board.locked or other in board.locked
                found.append(Door(spot, lower.x < upper.x, shut))
    return found


def pawn_spots(room: Number, count: int) -> list[Spot]:
    """In reading order. A crowd stands in two rows, and shrinks outside the hall."""
    rows: list[tuple[int, int]]  # how many, and how far below the centre
    if room == HALL:
        size = 54 if count <= 3 else 48 if count <= 7 else 44
        rows = [(count, 12)] if count <= 3 else [((count + 1) // 2, -6), (count // 2, 44)]
    else:
        size = 52 if count <= 2 else 46 if count == 3 else 40 if count <= 6 else 34
        rows = [(count, 46)] if count <= 3 else [(count // 2 + 1, 32), ((count - 1) // 2, 66)]
    middle = centre(room)
    return [
        Spot(middle.x + round((place - (abreast - 1) / 2) * size), middle.y + down, size)
        for abreast, down in rows
        for place in range(abreast)
    ]
