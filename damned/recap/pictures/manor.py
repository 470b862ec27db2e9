"""The board as an image, from the art and the measures that the page uses."""

from collections.abc import Iterable
from functools import lru_cache

from django.template.loader import render_to_string
from PIL import Image

from damned.display import layout
from damned.display.board import Picture, Tile
from damned.display.layout import Spot
from damned.recap.pictures.palettes import AMBER, DUSK, GLOW, Palette
from damned.recap.trails import Trail, sign
from pictures.drawing import art, shapes, text
from pictures.drawing.shapes import Box
from pictures.drawing.text import Pen

LARGE_FLOOR, LARGE_PIECE = 334, 140  # in pixels, as wide as the first page shows them
DIAMOND = ((0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5))


@lru_cache(maxsize=96)
def piece(name: str, width: int) -> Image.Image:
    """Each is drawn once and then shrunk, which takes a fraction of the time."""
    large = art.picture(
        f"damned/art/{name}.svg", max(width, LARGE_FLOOR if "floors/" in name else LARGE_PIECE)
    )
    height = round(large.height * width / large.width)
    return large.resize((width, height), Image.Resampling.LANCZOS)


class _Plan:
    """An image that is drawn on in the board's own measures."""

    def __init__(self, image: Image.Image) -> None:
        self.image, self.scale = image, image.width / layout.WIDTH

    def pixels(self, measure: float) -> int:
        return round(measure * self.scale)

    def lay(self, picture: Image.Image, spot: Spot) -> None:
        x, y = self.pixels(spot.x) - picture.width // 2, self.pixels(spot.y) - picture.height // 2
        self.image.paste(picture, (x, y), picture)

    def put(self, name: str, spot: Spot) -> None:
        self.lay(piece(name, self.pixels(spot.size)), spot)

    def write(self, words: str, x: float, y: float, size: float) -> None:
        pen = Pen(self.pixels(size), DUSK, bold=True)
        left = self.pixels(x) - text.width_of(words, pen) // 2
        text.write(self.image, words, left, self.pixels(y), pen)

    def disc(self, x: float, y: float, size: float, colour: str) -> None:
        box = Box.around(self.pixels(x), self.pixels(y), self.pixels(size / 2) * 2)
        shapes.fill(self.image, box, colour, box.width)

    def floor(self, tile: Tile, share: float = 1) -> None:
        width = round(layout.TILE_WIDTH * share)
        self.put(f"floors/{tile.colour}", Spot(tile.centre.x, tile.centre.y, width))

    def diamond(self, spot: Spot, share: float, colour: str, strength: float = 1) -> None:
        size = self.pixels(layout.TILE_WIDTH * share), self.pixels(layout.TILE_HEIGHT * share)
        shape = Image.new("RGBA", size, colour)
        shape.putalpha(shapes.polygon(*size, DIAMOND).point(lambda v: round(v * strength)))
        self.lay(shape, spot)

    def plaque(self, tile: Tile, spot: Spot) -> None:
        self.put(f"plaques/{tile.colour}", spot)
        self.write(str(tile.number), spot.x, spot.y, spot.size * (0.5 if tile.number > 9 else 0.6))

    def lines(self, trails: Iterable[Trail]) -> None:
        svg = render_to_string("damned/recap/lines.html", {"trails": trails})
        lines = art.from_svg(svg, self.image.width)
        self.image.paste(lines, (0, 0), lines)

    def badges(self, trail: Trail) -> None:
        for badge in trail.badges:
            box = Box(*map(self.pixels, (badge.left, badge.top, badge.width, badge.height)))
            shapes.fill(self.image, box.inset(-2), DUSK, self.pixels(badge.radius) + 2)
            shapes.fill(self.image, box, trail.colour, self.pixels(badge.radius))
            self.write(badge.text, badge.x, badge.y, badge.height * 0.76)


def _floors(board: Picture, width: int, ground: str, veil: float, has_grounds: bool) -> _Plan:
    """The rooms' floors, dimmed so that the routes and the safe room stand out."""
    size = width, width * layout.HEIGHT // layout.WIDTH
    if has_grounds:  # a backdrop may be a little soft, and it is the slowest piece to draw
        grounds = art.picture("damned/art/grounds.svg", layout.WIDTH).convert("RGB")
        plan = _Plan(grounds.resize(size, Image.Resampling.BICUBIC))
    else:
        plan = _Plan(Image.new("RGB", size, ground))
    for tile in board.tiles:
        plan.floor(tile)
        plan.diamond(tile.centre, 1, ground, veil)
    for tile in board.tiles:
        if tile.number == board.safe:
            plan.diamond(tile.centre, 1.02, AMBER)
            plan.floor(tile, 0.91)
            plan.diamond(tile.centre, 0.92, GLOW, 0.8)
    return plan


def whole(board: Picture, trails: tuple[Trail, ...], width: int, colours: Palette) -> Image.Image:
    plan = _floors(board, width, colours.ground, 0.45, colours.has_grounds)
    plan.lines(trails)
    for spot, name in board.fittings.things:
        plan.put(name, spot)
    for tile in board.tiles:
        spot = tile.at["furniture"]
        if tile.number == board.safe:
            plan.put("safe", Spot(spot.x, spot.y, spot.size * 5 // 4))
        elif tile.number:
            plan.put(
                f"furniture/{tile.room.function}", Spot(spot.x, spot.y - 6, spot.size * 3 // 4)
            )
        plan.plaque(tile, tile.at["plaque"])
    for trail in trails:
        plan.badges(trail)
    for figure, trail in zip(board.figures, trails, strict=True):
        spot, unit = figure.spot, figure.spot.size / layout.PAWN_WIDTH
        head = spot.y - 4 * unit
        plan.put("pawn-cured" if figure.pawn.cured else "pawn-poisoned", spot)
        plan.disc(spot.x, head, 33 * unit, DUSK)
        plan.disc(spot.x, head, 30 * unit, trail.colour)
        plan.write(str(figure.seat), spot.x, head, 24 * unit)
    return plan.image


def small(board: Picture, trail: Trail, width: int, colours: Palette) -> Image.Image:
    plan = _Plan(_small_floors(board, width, colours.panel).copy())
    plan.lines([trail])
    for tile in board.tiles:
        plan.plaque(tile, sign(tile.number))
    plan.badges(trail)
    return plan.image


@lru_cache(maxsize=1)
def _small_floors(board: Picture, width: int, ground: str) -> Image.Image:
    return _floors(board, width, ground, 0.5, has_grounds=False).image
