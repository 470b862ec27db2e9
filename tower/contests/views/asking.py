"""Reading what an address or a form asks for."""

from datetime import date
from unicodedata import normalize


def day_in(typed: str | None) -> date | None:
    try:
        return date.fromisoformat(normalize("NFKC", typed or "").strip())
    except ValueError:
        return None
