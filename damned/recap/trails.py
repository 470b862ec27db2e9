"""Routes as lines and badges, in the measures of the drawn board."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from msgspec import Struct

from damned.display import layout
from damned.display.board import Picture
from damned.display.layout import Spot
from damned.rules.board import Number
from lobby.kit.rules import Seat

# By seat. All are light, since they have a dark outline and carry dark numbers.
COLOURS = (
    "#ffd24a", "#5fd4ff", "#ff8fc2", "#a6f05a", "#ff9447",
    "#c3a2ff", "#ffffff", "#3fe6c0", "#ff6b6b",
)  # fmt: skip
LANES_WIDTH, WIDEST_LANE = 84, 20
SEAT_BADGE, BADGES_PER_SEAT = 24, 2
STEP_BADGE, RANGE_BADGE, START_BADGE, BADGE_GAP = 52, 84, 26, 6
BEND, ARROW = 22, 22

Moves = Mapping[int, tuple[Number, ...]]  # by round: a move's rooms, both ends included
Place = complex  # x and y, so that places add and scale


class Badge(Struct, frozen=True):
    text: str
    x: int
    y: int
    width: int
    height: int
    radius: int  # a seat's is square, as beside a name, and a round's is round

    @property
    def left(self) -> int:
        return self.x - self.width // 2

    @property
    def top(self) -> int:
        return self.y - self.height // 2


class Trail(Struct, frozen=True):
    colour: str
    line: int  # its width
    path: str  # in SVG's notation, as are the arrowheads
    badges: tuple[Badge, ...]
    arrows: str = ""

    @property
    def casing(self) -> int:
        return self.line + 4


def outline(room: Number) -> str:
    middle, across, down = _place(layout.centre(room)), layout.TILE_WIDTH, layout.TILE_HEIGHT * 1j
    corners = (middle + reach * 0.48 for reach in (across, down, -across, -down))
    return f"M{'L'.join(map(_written, corners))}Z"


def sign(room: Number) -> Spot:
    """Where a small board has a room's number: above the steps."""
    middle = layout.centre(room)
    return Spot(middle.x, middle.y - layout.TILE_HEIGHT // 4, 56)


def together(moves: Mapping[Seat, Moves], board: Picture) -> tuple[Trail, ...]:
    """Each seat keeps to a lane of its own, which bears its number and ends at its pawn."""
    lane = min(LANES_WIDTH / (len(moves) - 1), WIDEST_LANE)
    lines = {}
    for seat, own in moves.items():
        routes, aside = list(own.values()), (seat - (len(moves) + 1) / 2) * lane
        rooms = [routes[0][0], *(room for route in routes for room in route[1:])]
        lines[seat] = [_place(layout.centre(room)) + aside for room in rooms]
    badges = _seat_badges(lines, board)
    return tuple(
        Trail(
            COLOURS[figure.seat - 1],
            round(lane * 0.25 + 1.5),
            "M" + "L".join(map(_written, [*lines[figure.seat], _place(figure.spot)])),
            tuple(badges[figure.seat]),
        )
        for figure in board.figures
    )


def _seat_badges(lines: Mapping[Seat, list[Place]], board: Picture) -> dict[Seat, list[Badge]]:
    """In turns, each seat takes the point on its line that has the most room around it."""
    pieces = [figure.spot for figure in board.figures]
    pieces += (tile.at[name] for tile in board.tiles for name in ("furniture", "plaque"))
    pieces += (spot for spot, _picture in board.fittings.things)
    discs = [(_place(spot), spot.size / 2) for spot in pieces]
    room = {
        seat: {
            place: min([abs(place - middle) - radius for middle, radius in discs])
            for start, end in dict.fromkeys(pairwise(line))
            for place in (start + (end - start) * tenths / 10 for tenths in range(1, 10))
        }
        for seat, line in lines.items()
    }
    badges: dict[Seat, list[Badge]] = defaultdict(list)
    for seat in [seat for seat in lines if room[seat]] * BADGES_PER_SEAT:
        best = max(room[seat], key=room[seat].__getitem__)
        if badges[seat] and room[seat][best] < SEAT_BADGE / 2:
            continue
        badges[seat].append(_badge(str(seat), best, SEAT_BADGE, SEAT_BADGE, 6))
        for other, places in room.items():
            berth = layout.TILE_WIDTH / 3 if other == seat else SEAT_BADGE / 2
            for place, free in places.items():
                places[place] = min(free, abs(place - best) - berth)
    return badges


def alone(seat: Seat, moves: Moves) -> Trail:
    """An arrow for each move, to a badge with its round. A stay lengthens the badge."""
    routes = [next(iter(moves.values()))[:1]]
    rounds: list[list[int]] = [[]]
    for number, route in moves.items():
        if len(route) > 1:
            routes.append(route)
            rounds.append([])
        rounds[-1].append(number)
    badges: dict[int, Badge] = {}
    for room in {route[-1] for route in routes}:
        visits = [visit for visit, route in enumerate(routes) if route[-1] == room]
        badges.update(zip(visits, _step_badges(room, [rounds[v] for v in visits]), strict=True))
    ordered = tuple(badges[visit] for visit in range(len(routes)))
    arrows = [_arrow(*ends, way) for ends, way in zip(pairwise(ordered), routes[1:], strict=True)]
    path, heads = ("".join(arrow[part] for arrow in arrows) for part in (0, 1))
    return Trail(COLOURS[seat - 1], 7, path, ordered, heads)


def _step_badges(room: Number, visits: Sequence[Sequence[int]]) -> Iterator[Badge]:
    """In one row, or in two if the room is too narrow for them."""
    shapes = [
        (f"{rounds[0]}–{rounds[-1]}", RANGE_BADGE) if len(rounds) > 1
        else (str(rounds[0]), STEP_BADGE) if rounds
        else ("", START_BADGE)
        for rounds in visits
    ]  # fmt: skip
    fits = sum(width + BADGE_GAP for _text, width in shapes) <= layout.TILE_WIDTH * 0.75
    half = (len(shapes) + 1) // 2
    rows = {14: shapes} if fits else {2: shapes[:half], STEP_BADGE + 4: shapes[half:]}
    for down, row in rows.items():
        across = sum(width + BADGE_GAP for _text, width in row)
        edge = _place(layout.centre(room)) + complex(-across / 2, down)
        for text, width in row:
            height = min(width, STEP_BADGE)
            yield _badge(text, edge + (width + BADGE_GAP) / 2, width, height, height // 2)
            edge += width + BADGE_GAP


def _arrow(start: Badge, end: Badge, route: tuple[Number, ...]) -> tuple[str, str]:
    """Its line and its head. It bends to the right, so that the way back is another line."""
    tail, goal = complex(start.x, start.y), complex(end.x, end.y)
    middle = _place(layout.centre(route[1])) if len(route) == 3 else (tail + goal) / 2
    pull = middle + _unit(goal - tail) * 1j * BEND * (len(route) - 1)
    if len(route) == 3:  # a curve goes only half of the way to what pulls it
        pull += (middle - (tail + goal) / 2) / 2
    heading = _unit(goal - pull)
    tip = goal - heading * (end.radius + (end.width - end.height) / 2 * abs(heading.real))
    base = tip - heading * ARROW
    head = (tip, base + heading * 0.55j * ARROW, base - heading * 0.55j * ARROW)
    line = f"M{_written(tail)}Q{_written(pull)} {_written(base)}"
    return line, f"M{'L'.join(map(_written, head))}Z"


def _badge(text: str, place: Place, width: int, height: int, radius: int) -> Badge:
    return Badge(text, round(place.real), round(place.imag), width, height, radius)


def _place(spot: Spot) -> Place:
    return complex(spot.x, spot.y)


def _unit(step: Place) -> Place:
    return step / abs(step)


def _written(place: Place) -> str:
    return f"{place.real:.1f} {place.imag:.1f}"
