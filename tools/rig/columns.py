"""Lines of a table for the terminal, where a Chinese character takes two columns."""

from collections.abc import Sequence
from unicodedata import east_asian_width


def row(title: str, cells: Sequence[object], title_width: int, cell_width: int) -> str:
    right = (" " * (cell_width - _width(str(cell))) + str(cell) for cell in cells)
    return (title + " " * (title_width - _width(title)) + "".join(right)).rstrip()


def _width(text: str) -> int:
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)
