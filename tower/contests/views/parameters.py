"""Reading what an address or a form asks for."""

from datetime import date

from rpgrules.engine.words import tidy


def day_in(typed: str | None) -> date | None:
    try:
        return date.fromisoformat(tidy(typed or ""))
    except ValueError:
        return None
