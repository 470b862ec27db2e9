"""A picture whose height is known only once everything on it has been laid out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Literal

from PIL import Image

from pictures.drawing import art, shapes, text
from pictures.drawing.shapes import Box
from pictures.drawing.text import Pen

Align = Literal["left", "centre", "right"]
_LEAD = {"left": 0, "centre": 0.5, "right": 1}


class Sheet:
    """Records drawing operations, and runs them when the image is asked for."""

    def __init__(self, width: int, ground: str) -> None:
        self.width, self.height, self.ground = width, 0, ground
        self.lines: list[tuple[str, Box]] = []  # what is written where
        self._strokes: list[Callable[[Image.Image], None]] = []

    @contextmanager
    def behind(self) -> Iterator[None]:
        """What is drawn meanwhile goes under all that is there, as a panel under its content."""
        above, self._strokes = self._strokes, []
        yield
        self._strokes += above

    def tint(self, mask: Image.Image, x: int, y: int, colour: str) -> None:
        self._strokes.append(lambda image: image.paste(colour, (x, y), mask))

    def fill(self, box: Box, colour: str, radius: int = 0) -> None:
        self._strokes.append(lambda image: shapes.fill(image, box, colour, radius))

    def frame(self, box: Box, colour: str, radius: int = 0, line: int = 2) -> None:
        if radius:
            self.tint(shapes.outline(box.width, box.height, radius, line), box.x, box.y, colour)
            return
        for y in (box.y, box.bottom - line):
            self.fill(Box(box.x, y, box.width, line), colour)
        for x in (box.x, box.right - line):
            self.fill(Box(x, box.y, line, box.height), colour)

    def dashes(self, box: Box, colour: str, dash: int) -> None:
        self.tint(shapes.dashed(box.width, box.height, dash), box.x, box.y, colour)

    def polygon(self, box: Box, corners: tuple[tuple[float, float], ...], colour: str) -> None:
        self.tint(shapes.polygon(box.width, box.height, corners), box.x, box.y, colour)

    def paste(self, picture: Image.Image, x: int, y: int, radius: int = 0) -> None:
        """An opaque picture, with its corners rounded."""
        mask = shapes.rounded(picture.width, picture.height, radius) if radius else None
        self._strokes.append(lambda image: image.paste(picture, (x, y), mask))

    def icon(self, name: str, x: int, middle: int, size: int, colour: str) -> None:
        self.tint(art.icon(name, size), x, middle - size // 2, colour)

    def avatar(self, key: str, seat: int, box: Box, radius: int, pen: Pen, ground: str) -> None:
        """Without a picture, the seat's number in this pen on this ground."""
        if picture := art.avatar(key, box.width):
            self.paste(picture, box.x, box.y, radius)
        else:
            self.fill(box, ground, radius)
            number = pen._replace(size=box.width // 4 * 2)
            self.write(str(seat), box.centre, box.middle, number, box.width, "centre")

    def write(
        self, words: str, x: int, middle: int, pen: Pen, width: int, align: Align = "left"
    ) -> int:
        """One line, made to fit. Gives the width that it took."""
        words, pen = text.fit(words, pen, width)
        taken = text.width_of(words, pen)
        left = x - round(taken * _LEAD[align])
        if words:
            self.lines.append((words, Box(left, middle - pen.size // 2, taken, pen.size)))
            self._strokes.append(lambda image: text.write(image, words, left, middle, pen))
        return taken

    def paragraph(
        self, words: str, x: int, top: int, pen: Pen, width: int, align: Align = "left"
    ) -> int:
        """As many lines as it needs. Gives their bottom."""
        for line in text.wrap(words, pen, width):
            self.write(line, x, top + pen.leading // 2, pen, width, align)
            top += pen.leading
        return top

    def squeeze(
        self, words: str, x: int, middle: int, pen: Pen, width: int, align: Align = "left"
    ) -> None:
        """One line if it can be done, or else two small ones."""
        if text.fits(words, pen, width):
            self.write(words, x, middle, pen, width, align)
            return
        small = pen._replace(size=min(pen.size, text.SMALLEST))
        step = small.size + 4
        lines = text.wrap(words, small, width, most=2)
        top = middle - step * (len(lines) - 1) // 2
        for number, line in enumerate(lines):
            self.write(line, x, top + step * number, small, width, align)

    def image(self) -> Image.Image:
        image = Image.new("RGB", (self.width, self.height), self.ground)
        for stroke in self._strokes:
            stroke(image)
        return image

    def png(self, full_colour: bool = False) -> bytes:
        """A palette takes a third of the size and time. Gradients need `full_colour`."""
        image, file = self.image(), BytesIO()
        if not full_colour:
            sample = image.resize((self.width // 3, self.height // 3), Image.Resampling.NEAREST)
            palette = sample.quantize(method=Image.Quantize.FASTOCTREE)
            image = image.quantize(palette=palette, dither=Image.Dither.NONE)
        image.save(file, "PNG", compress_level=3)
        return file.getvalue()
