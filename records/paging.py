"""One page of a ranked list, with the viewer's own place. records/board.html shows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest

from common.paging import page_number

PER_PAGE = 25


@dataclass(frozen=True)
class Place:
    number: int
    entry: Any  # a row with a `user`, who is None once the account is deleted
    is_own: bool


@dataclass(frozen=True)
class Ranking:
    places: list[Place]
    own: Place | None
    page: int
    has_next: bool
    own_page: int | None = None


def page_of(place: int) -> int:
    return (place - 1) // PER_PAGE + 1


def board(
    request: HttpRequest,
    entries: QuerySet[Any],
    order: Sequence[str],
    shares_places: bool = False,
    related: Sequence[str] = (),
) -> Ranking:
    """`order` names fields that are never null and leave no tie, such as ("-score", "id").

    With `shares_places`, entries that are equal in the first field have the same number.
    Index the filter's columns followed by the order's, so that skipping and counting read the
    index alone.
    """
    page = page_number(request)
    skipped = (page - 1) * PER_PAGE
    ranked = entries.order_by(*order)
    ids = list(ranked.values_list("pk", flat=True)[skipped : skipped + PER_PAGE + 1])
    # Without the board's filter, for whose sake SQLite would walk the board's whole index.
    unfiltered = entries.model.objects.select_related("user", *related).order_by()
    own_ids = entries.filter(user=request.user.pk).values("pk")
    own = unfiltered.filter(pk__in=own_ids).order_by(*order).first() if request.user.pk else None
    found = unfiltered.in_bulk(ids[:PER_PAGE])
    rows = [found[pk] for pk in ids if pk in found]
    numbers: Sequence[int] = range(skipped + 1, skipped + len(rows) + 1)
    if shares_places and rows:
        scores = [getattr(row, order[0].removeprefix("-")) for row in rows]
        numbers = shared_places(scores, skipped, place_of(rows[0], entries, order[:1]))
    places = [Place(number, row, row == own) for number, row in zip(numbers, rows, strict=True)]
    if own is None:
        return Ranking(places, None, page, len(ids) > PER_PAGE)
    number, position = locate(own, entries, order)
    own_place = Place(number if shares_places else position, own, True)
    return Ranking(places, own_place, page, len(ids) > PER_PAGE, page_of(position))


def shared_places(scores: Sequence[Any], skipped: int = 0, first: int = 1) -> list[int]:
    """Such as 1, 2, 2, 4. The first score may continue a tie from among the skipped."""
    places = dict.fromkeys(scores[:1], first)
    return [places.setdefault(score, place) for place, score in enumerate(scores, skipped + 1)]


def place_of(entry: Any, entries: QuerySet[Any], order: Sequence[str]) -> int:
    """One count for each field of the order, since each is then a plain range of the index."""
    ahead = 0
    for term in order:
        field = term.removeprefix("-")
        value = getattr(entry, field)
        ahead += entries.filter(**{f"{field}__{'lt' if field == term else 'gt'}": value}).count()
        entries = entries.filter(**{field: value})
    return ahead + 1


def locate(entry: Any, entries: QuerySet[Any], order: Sequence[str]) -> tuple[int, int]:
    """The place that it shares with its equals in the first field, and its position."""
    field = order[0].removeprefix("-")
    shared = place_of(entry, entries, order[:1])
    equals = entries.filter(**{field: getattr(entry, field)})
    return shared, shared + place_of(entry, equals, order[1:]) - 1
