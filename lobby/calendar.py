"""What an app puts on the hosts' calendar. Days are those of the site's time zone."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, datetime
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True, kw_only=True)
class Entry:
    day: date
    title: str
    url: str = ""
    detail: str = ""  # a short second line
    at: datetime | None = None  # None: it lasts all day
    is_routine: bool = False  # nobody scheduled it, so it is drawn quietly


@dataclass(frozen=True, kw_only=True)
class Source:
    """One kind of entry. `entries(first, last)` includes both days, in a few queries at most."""

    title: "StrOrPromise"  # in the legend
    icon: str  # a symbol of static/hall/icons.svg
    entries: Callable[[date, date], Iterable[Entry]] = lambda first, last: ()
    # The link that schedules one. It is asked for today and each later day, and makes no query.
    add_label: "StrOrPromise" = ""
    add_url: Callable[[date], str | None] = lambda day: None
    # A page of its own, linked above the month.
    page_label: "StrOrPromise" = ""
    page_url: "StrOrPromise" = ""


SOURCES: dict[str, Source] = {}


def register(name: str, source: Source) -> None:
    """Call it from the app's `ready()`."""
    SOURCES[name] = source
