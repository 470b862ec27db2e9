"""One page of a ranked list, with the viewer's own place. records/board.html shows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest

PER_PAGE = 25
LAST_PAGE = 100_000


@dataclass(frozen=True)
class Place:
    number: int
    entry: Any  # a row with a `user`, who is None once the account is deleted
    is_own: bool


@dataclass(frozen=True)
class Board:
    places: list[Place]
    own: Place | None
    page: int
    has_next: bool

    @property
    def own_page(self) -> int | None:
        return page_of(self.own.number) if self.own else None


def page_of(place: int) -> int:
    return (place - 1) // PER_PAGE + 1


def page_number(request: HttpRequest) -> int:
    try:
        return min(max(int(request.GET.get("page", "")), 1), LAST_PAGE)
    except ValueError:
        return 1


def board(request: HttpRequest, entries: QuerySet[Any], order: Sequence[str]) -> Board:
    """`order` names fields that are never null and leave no tie, such as ("-score", "id").

    Index the filter's columns followed by these: skipping and counting then read the index alone.
    """
    page = page_number(request)
    skipped = (page - 1) * PER_PAGE
    ranked = entries.order_by(*order)
    ids = list(ranked.values_list("pk", flat=True)[skipped : skipped + PER_PAGE + 1])
    own = _own_entry(entries, request.user.pk, order)
    rows = _by_id(entries, ids[:PER_PAGE])
    places = [
        Place(number, rows[pk], rows[pk] == own)
        for number, pk in enumerate(ids[:PER_PAGE], skipped + 1)
        if pk in rows
    ]
    own_place = own and Place(place_of(own, entries, order), own, True)
    return Board(places, own_place, page, len(ids) > PER_PAGE)


def _by_id(entries: QuerySet[Any], ids: list[int]) -> dict[int, Any]:
    return {row.pk: row for row in entries.select_related("user").order_by().filter(pk__in=ids)}


def _own_entry(entries: QuerySet[Any], user_id: int | None, order: Sequence[str]) -> Any:
    if user_id is None:
        return None
    return entries.filter(user=user_id).select_related("user").order_by(*order).first()


def place_of(entry: Any, entries: QuerySet[Any], order: Sequence[str]) -> int:
    """One count for each field of the order, since each is then a plain range of the index."""
    ahead = 0
    for term in order:
        field = term.removeprefix("-")
        value = getattr(entry, field)
        ahead += entries.filter(**{f"{field}__{'lt' if field == term else 'gt'}": value}).count()
        entries = entries.filter(**{field: value})
    return ahead + 1
