"""What the progression's pages have in common."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from common.paging import page_number
from lobby.kit.rules import Refused
from tower import editions
from tower.display.names import Names
from tower.display.refusals import explain
from tower.progress.climbers import climber_of

PER_PAGE = 20
Context = dict[str, Any]
View = Callable[..., HttpResponse]


def progress_page(name: str) -> Callable[[Callable[..., Context]], View]:
    """Makes a view of a function that takes the request and the names, and gives a context."""

    def decorate(context_of: Callable[..., Context]) -> View:
        @never_cache
        @require_safe
        @wraps(context_of)
        def view(request: HttpRequest, **arguments: Any) -> HttpResponse:
            names = Names(editions.current_book())
            shared = {"here": name, "names": names, "climber": climber_of(request.user.pk)}
            context = shared | context_of(request, names, **arguments)
            return render(request, f"tower/progress/{name}.html", context)

        return view

    return decorate


def paged(request: HttpRequest, rows: QuerySet[Any]) -> Context:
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
