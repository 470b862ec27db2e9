"""The order, from left to right, of the Hebrew and Arabic words in a line.

Unicode's algorithm would run from one name into the next, and carry a seat's number across to
the wrong one. Pages prevent that with <bdi>. Here a name ends where a list's punctuation comes.
"""

from collections.abc import Iterator
from typing import NamedTuple

import regex

_LETTER = r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]"
_WORD = rf"(?:{_LETTER}\p{{M}}*+)++\u200c?+"  # Persian's half-space ends a joined group
_GAP = rf"(?:[\s\d]++(?={_LETTER})|(?:[^\p{{L}}\p{{N}},;:·()，、；：（）→←]|(?<!\s)·)++)"
_STRETCH = regex.compile(rf"({_WORD}(?:{_GAP}?+{_WORD})*+…?)")
_PIECE = regex.compile(rf"({_WORD})|\d+|\X")
_MIRRORED = str.maketrans("[]{}<>«»", "][}{><»«")


class Piece(NamedTuple):
    text: str  # as typed
    is_right_to_left: bool = False


def left_to_right(line: str) -> Iterator[Piece]:
    for number, part in enumerate(_STRETCH.split(line)):
        if number % 2 == 0:
            yield Piece(part)
            continue
        for found in reversed(list(_PIECE.finditer(part))):
            yield Piece(found[0].translate(_MIRRORED), is_right_to_left=bool(found[1]))
