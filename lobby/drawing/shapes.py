"""Boxes, and masks with the smooth edges that Pillow does not draw by itself."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

OVERSAMPLING = 4


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def around(cls, x: int, y: int, size: int) -> "Box":
        return cls(x - size // 2, y - size // 2, size, size)

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> int:
        return self.x + self.width // 2

    @property
    def middle(self) -> int:
        return self.y + self.height // 2

    def inset(self, by: int) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


@lru_cache(maxsize=64)
def _disc(radius: int) -> Image.Image:
    side = 2 * radius * OVERSAMPLING
    large = Image.new("L", (side, side))
    ImageDraw.Draw(large).ellipse((0, 0, side - 1, side - 1), fill=255)
    return large.reduce(OVERSAMPLING)


def rounded(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (width, height), 255)
    if r := min(radius, width // 2, height // 2):
        for from_x, to_x in ((0, 0), (r, width - r)):
            for from_y, to_y in ((0, 0), (r, height - r)):
                mask.paste(_disc(r).crop((from_x, from_y, from_x + r, from_y + r)), (to_x, to_y))
    return mask


def outline(width: int, height: int, radius: int, line: int) -> Image.Image:
    mask = rounded(width, height, radius)
    mask.paste(0, (line, line), rounded(width - 2 * line, height - 2 * line, max(radius - line, 0)))
    return mask


@lru_cache(maxsize=64)
def polygon(width: int, height: int, corners: tuple[tuple[float, float], ...]) -> Image.Image:
    """Corners are fractions of the width and the height."""
    large = Image.new("L", (width * OVERSAMPLING, height * OVERSAMPLING))
    ImageDraw.Draw(large).polygon([(x * large.width, y * large.height) for x, y in corners], 255)
    return large.reduce(OVERSAMPLING)
