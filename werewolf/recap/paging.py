"""Divides a recap into pictures by counting rows, so that it needs no font."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil
from typing import TypeVar

from django.utils.translation import gettext as _
from msgspec.structs import replace

from lobby.display.recap_pages import numbered_pages
from werewolf.recap.content import Body, Chart, Recap, RecapPage, Section

FATES_PER_PAGE = 12
ROWS_PER_PAGE = 18  # about a phone's screen
PILES_PER_CHART = 9
PILES_PER_ROW = 4
LETTERS_PER_ROW = 90

T = TypeVar("T")


def chart_pages(chart: Chart, hall: str = "") -> list[RecapPage]:
    """One, unless a large table has scattered its votes."""
    shares = _evenly(chart.piles, ceil(len(chart.piles) / PILES_PER_CHART) or 1, step=1)
    pages = []
    for number, piles in enumerate(shares, 1):
        title, last = _numbered(chart.title, number, len(shares)), number == len(shares)
        part = replace(chart, title=title, piles=piles, apart=chart.apart if last else ())
        pages.append(RecapPage(title, _("Werewolf · Vote chart"), hall or _("Duskhall"), "", part))
    return pages


def recap_pages(recap: Recap, hall: str = "") -> list[RecapPage]:
    bodies: list[tuple[str, Body]] = []
    overview = recap.overview
    shares = _evenly(overview.fates, ceil(len(overview.fates) / FATES_PER_PAGE), step=4)
    for number, fates in enumerate(shares, 1):
        title = _numbered(overview.title, number, len(shares))
        bodies.append((title, replace(overview, title=title, fates=fates)))
    for sections in _packed([part for section in recap.sections for part in _parts(section)]):
        ends = dict.fromkeys((sections[0].title, sections[-1].title))
        bodies.append((" – ".join(ends), tuple(sections)))
    return numbered_pages(bodies, _("Werewolf · Game recap"), hall or _("Duskhall"))


def _rows(section: Section) -> int:
    notes = sum(ceil(len(n.text) / LETTERS_PER_ROW) for n in section.opening + section.closing)
    actions = sum(max(len(action.targets), 1) for action in section.actions)
    return 2 + notes + ceil(len(section.piles) / PILES_PER_ROW) + actions


def _parts(section: Section) -> Iterator[Section]:
    shares = _evenly(section.actions, ceil(_rows(section) / ROWS_PER_PAGE), step=2)
    for number, actions in enumerate(shares, 1):
        first, last = number == 1, number == len(shares)
        yield replace(
            section,
            title=_numbered(section.title, number, len(shares)),
            opening=section.opening if first else (),
            actions=actions,
            piles=section.piles if last else (),
            closing=section.closing if last else (),
        )


def _packed(sections: Sequence[Section]) -> list[list[Section]]:
    pages: list[list[Section]] = []
    for section in sections:
        if not pages or sum(map(_rows, [*pages[-1], section])) > ROWS_PER_PAGE:
            pages.append([])
        pages[-1].append(section)
    return pages


def _evenly(items: tuple[T, ...], parts: int, step: int) -> list[tuple[T, ...]]:
    """Cut at multiples of `step`, so that a style's columns come out full."""
    cuts = (ceil(len(items) * part / parts / step) * step for part in range(parts + 1))
    return [items[start:end] for start, end in pairwise(cuts)]


def _numbered(title: str, number: int, parts: int) -> str:
    if parts == 1:
        return title
    return _("%(title)s (%(part)d/%(parts)d)") % {"title": title, "part": number, "parts": parts}
