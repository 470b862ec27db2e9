"""Boxes, and masks with the smooth edges that Pillow does not draw by itself."""

from collections.abc import Iterator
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


def _corners(box: Box, r: int) -> Iterator[tuple[tuple[int, int], Image.Image]]:
    for from_x, x in ((0, box.x), (r, box.right - r)):
        for from_y, y in ((0, box.y), (r, box.bottom - r)):
            yield (x, y), _disc(r).crop((from_x, from_y, from_x + r, from_y + r))


def fill(image: Image.Image, box: Box, colour: str | int, radius: int) -> None:
    """Only the corners are blended, which is many times quicker than masking the whole."""
    r = min(radius, box.width // 2, box.height // 2)
    image.paste(colour, (box.x + r, box.y, box.right - r, box.bottom))
    if r:
        image.paste(colour, (box.x, box.y + r, box.right, box.bottom - r))
        for place, mask in _corners(box, r):
            image.paste(colour, place, mask)


def rounded(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (width, height))
    fill(mask, Box(0, 0, width, height), 255, radius)
    return mask


def outline(width: int, height: int, radius: int, line: int) -> Image.Image:
    mask = rounded(width, height, radius)
    fill(mask, Box(0, 0, width, height).inset(line), 0, max(radius - line, 0))
    return mask


def dashed(width: int, height: int, dash: int) -> Image.Image:
    line = (b"\xff" * dash + b"\x00" * dash) * (width // dash)
    return Image.frombytes("L", (width, height), line[:width] * height)


@lru_cache(maxsize=64)
def polygon(width: int, height: int, corners: tuple[tuple[float, float], ...]) -> Image.Image:
    """Corners are fractions of the width and the height."""
    large = Image.new("L", (width * OVERSAMPLING, height * OVERSAMPLING))
    ImageDraw.Draw(large).polygon([(x * large.width, y * large.height) for x, y in corners], 255)
    return large.reduce(OVERSAMPLING)
