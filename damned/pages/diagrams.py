"""The rules page's pictures of the board. What each shows is worked out by the rules."""

from math import dist

from msgspec import Struct, structs

from damned.display import board, layout
from damned.display.board import Figure, Picture, Tile
from damned.display.layout import Spot
from damned.rules.board import Number
from damned.rules.cards import Card, ruled_out_by
from damned.rules.commands import Mark
from damned.rules.forecast import forecast
from damned.rules.manor import Manor
from damned.rules.moves import legal_moves, route
from lobby.kit.rules import Seat

# The letter of each part of a room, and where it stands, from the room's centre.
CALLOUTS = {
    "plaque": ("A", -98, -70),
    "furniture": ("B", 98, -70),
    "priority": ("C", -98, 70),
    "fitting": ("D", 98, 70),
}


class CloseUp(Struct, frozen=True):
    """One room, and who is in it."""

    manor: Manor
    room: Number

    @property
    def tiles(self) -> tuple[Tile]:
        return (Tile(self.room, self.manor.board[self.room]),)

    @property
    def view_box(self) -> str:
        centre, width, height = layout.centre(self.room), layout.TILE_WIDTH, layout.TILE_HEIGHT
        return f"{centre.x - width // 2} {centre.y - height // 2} {width} {height}"

    @property
    def things(self) -> list[tuple[Spot, str]]:
        here = layout.part(self.room, "fitting")
        return [thing for thing in board.fittings(self.manor).things if thing[0] == here]

    @property
    def line(self) -> tuple[Seat, ...]:
        return self.manor.occupants(self.room)

    @property
    def figures(self) -> list[Figure]:
        return [figure for figure in board.figures(self.manor) if figure.seat in self.line]

    @property
    def user(self) -> Seat:
        return forecast(self.manor, self.room).users[0]

    @property
    def callouts(self) -> list[tuple[str, Spot, Spot]]:
        """Each letter, its place, and where its line meets the edge of its part."""
        found, centre = [], layout.centre(self.room)
        for name, (letter, across, down) in CALLOUTS.items():
            start, part = Spot(centre.x + across, centre.y + down), layout.part(self.room, name)
            short = part.size / 2 / dist((start.x, start.y), (part.x, part.y))
            end = Spot(
                round(part.x + (start.x - part.x) * short),
                round(part.y + (start.y - part.y) * short),
            )
            found.append((letter, start, end))
        return found


class Reach(Struct, frozen=True):
    """Where one player's move can end."""

    manor: Manor
    seat: Seat

    @property
    def start(self) -> Number:
        return self.manor[self.seat].room

    @property
    def picture(self) -> Picture:
        return _without_pawns(self.manor)

    @property
    def figure(self) -> Figure:
        return board.figures(self.manor)[self.seat - 1]

    @property
    def rooms(self) -> list[Number]:
        return self._ends(self.manor)

    @property
    def with_a_key(self) -> list[Number]:
        ends = self._ends(self.manor.with_pawn(self.seat, key=True))
        return [room for room in ends if room not in self.rooms]

    @property
    def cut_off(self) -> list[Number]:
        """What would be in reach too, were no room shut."""
        opened = structs.replace(self.manor, board=structs.replace(self.manor.board, locked=()))
        return [room for room in self._ends(opened) if room not in self.rooms + self.with_a_key]

    @property
    def lit(self) -> list[Spot]:
        return [layout.centre(room) for room in self.rooms]

    @property
    def dimmed(self) -> list[Spot]:
        shown = {self.start, *self.rooms, *self.with_a_key}
        return [tile.centre for tile in board.tiles(self.manor.board) if tile.number not in shown]

    @property
    def routes(self) -> list[list[Spot]]:
        ways = (route(self.manor.board, self.start, room) or () for room in self.rooms)
        return [[layout.centre(room) for room in way] for way in ways]

    def _ends(self, manor: Manor) -> list[Number]:
        return sorted({move.to for move in legal_moves(manor, self.seat) if move.to is not None})


class Deduction(Struct, frozen=True):
    """Some clue cards, and the rooms that they leave."""

    manor: Manor
    cards: tuple[Card, ...]

    @property
    def picture(self) -> Picture:
        return _without_pawns(self.manor)

    @property
    def by_card(self) -> dict[Card, tuple[Number, ...]]:
        return {card: ruled_out_by(card, self.manor.board) for card in self.cards}

    @property
    def rooms(self) -> list[Number]:
        ruled_out = {room for rooms in self.by_card.values() for room in rooms}
        return [room for room in self.manor.board.numbers if room not in ruled_out]

    @property
    def lit(self) -> list[Spot]:
        return [layout.centre(room) for room in self.rooms]

    @property
    def dimmed(self) -> list[Spot]:
        return [tile.centre for tile in self._unsafe()]

    @property
    def marks(self) -> tuple[list[tuple[Tile, Mark]], None]:
        return [(tile, Mark.DANGEROUS) for tile in self._unsafe() if tile.number], None

    def _unsafe(self) -> list[Tile]:
        return [tile for tile in board.tiles(self.manor.board) if tile.number not in self.rooms]


def _without_pawns(manor: Manor) -> Picture:
    return structs.replace(board.picture(manor), figures=())


def turn_order(manor: Manor) -> list[tuple[Tile, list[Figure]]]:
    """The occupied rooms with their pawns, as their turns come."""
    figures = board.figures(manor)
    lines: dict[Number, list[Figure]] = {}
    for seat in manor.turn_order():
        lines.setdefault(manor[seat].room, []).append(figures[seat - 1])
    return [(Tile(room, manor.board[room]), line) for room, line in lines.items()]
