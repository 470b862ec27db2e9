"""What the progression's pages have in common."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from common.paging import page_number
from lobby.kit.rules import Refused
from tower import books
from tower.display.names import Names
from tower.progress.climbers import climber_of
from tower.progress.refusals import explain

PER_PAGE = 20


def show(request: HttpRequest, name: str, context: dict[str, Any]) -> HttpResponse:
    shared = {"here": name, "climber": context.get("climber") or climber_of(request.user.pk)}
    shared["names"] = context.get("names") or Names(books.current_book())
    return render(request, f"tower/progress/{name}.html", shared | context)


def paged(request: HttpRequest, rows: QuerySet[Any]) -> dict[str, Any]:
    """One row more than is shown tells whether there is another page, with no count."""
    page = page_number(request)
    found = list(rows[(page - 1) * PER_PAGE : page * PER_PAGE + 1])
    older = page + 1 if len(found) > PER_PAGE else None
    return {"rows": found[:PER_PAGE], "newer": page - 1, "older": older}


@contextmanager
def telling_refusals(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        messages.error(request, explain(refusal.code))
