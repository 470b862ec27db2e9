"""Text that people typed."""

import unicodedata

_APOSTROPHES = str.maketrans("’‘", "''")


def one_line(typed: str) -> str:
    """Without control characters or stray spaces. Empty if there is nothing to see."""
    line = " ".join(typed.split())
    if not line.isprintable():
        line = "".join(c for c in line if unicodedata.category(c) != "Cc")
    return line.strip("\ufeff\u200b ")


def folded(typed: str) -> str:
    """For matching: one line, half-width, in lower case, without invisible marks."""
    text = unicodedata.normalize("NFKC", typed).casefold().translate(_APOSTROPHES)
    return one_line(text.translate({ord(c): None for c in set(text) if _is_invisible(c)}))


def _is_invisible(character: str) -> bool:
    # A variation selector and U+20E3 turn a digit into a keycap emoji.
    return unicodedata.category(character) == "Cf" or character in "\ufe0e\ufe0f\u20e3"
