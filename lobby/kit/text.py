"""Text that people typed."""

import unicodedata


def one_line(typed: str) -> str:
    """Without control characters or stray spaces. Empty if there is nothing to see."""
    line = "".join(c for c in " ".join(typed.split()) if unicodedata.category(c) != "Cc")
    return line.strip("\ufeff\u200b ")
