"""What the pages of the rulebook share."""

from collections import defaultdict
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from rpgrules import shelf
from rpgrules.engine import Rules
from rpgrules.engine.packs.shapes import Stat
from rpgrules.pages.time_limit import TooHeavy


def show(request: HttpRequest, rules: Rules, name: str, /, **context: Any) -> HttpResponse:
    return render(request, f"rpgrules/{name}.html", {"rules": rules, **context})


def rulebook_page(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Hands a view the hall's rules, and answers for it if they are too heavy to work out."""

    @require_safe
    @vary_on_headers("HX-Request")
    @wraps(view)
    def page(request: HttpRequest, **arguments: str) -> HttpResponse:
        rules = shelf.current().rules
        try:
            return view(request, rules, **arguments)
        except TooHeavy:
            return too_heavy(request, rules)

    return page


def too_heavy(request: HttpRequest, rules: Rules) -> HttpResponse:
    response = show(request, rules, "too_heavy")
    response["HX-Redirect"] = request.get_full_path()  # it has no part to swap in
    return response


def by_group(rules: Rules) -> list[tuple[str | None, list[Stat]]]:
    groups = defaultdict(list)
    for stat in rules.stats.values():
        groups[stat.group].append(stat)
    return list(groups.items())
