"""The pages on which a reader builds a character and spars with it."""

import secrets
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from rpgrules import engine
from rpgrules.engine import Rules, limits
from rpgrules.pages import sparring, sparring_view
from rpgrules.pages.build import MOST_DOSES, Build
from rpgrules.pages.common import by_group, rulebook_page, show


@rulebook_page
def builder(request: HttpRequest, rules: Rules) -> HttpResponse:
    build = Build(rules, request.GET.dict())
    sheet = engine.sheet_of(rules, build.character)
    # While a number is half typed, the page keeps its last sheet.
    keeps_sheet = bool(build.errors) and "HX-Request" in request.headers
    response = show(
        request,
        rules,
        "builder",
        build=build,
        keeps_sheet=keeps_sheet,
        names=sheet.names,
        headline=[line for line in sheet.lines.values() if line.stat.binds],
        groups=[(name, [sheet.lines[s.id] for s in stats]) for name, stats in by_group(rules)],
        known=[rules.skills[id] for id in engine.skills_of(rules, build.character)],
        partners=sparring.partners(rules),
        highest_level=limits.HIGHEST_LEVEL,
        most_doses=MOST_DOSES,
    )
    if keeps_sheet:
        response["HX-Reswap"] = "none"
    return response


@rulebook_page
def spar(request: HttpRequest, rules: Rules) -> HttpResponse:
    build = Build(rules, request.GET.dict())
    if build.errors:
        return redirect(f"{reverse('rpgrules:builder')}?{request.GET.urlencode()}")
    return sparring_page(request, build)


def sparring_page(
    request: HttpRequest, build: Build, way_out: tuple[str, str] | None = None
) -> HttpResponse:
    """A game that offers sparring gives its own way out: an address, and a label for it."""
    rules, query = build.rules, request.GET.dict()
    chosen = build.parameters() | {key: query[key] for key in ("partner", "form") if key in query}
    if "seed" not in query:
        fresh = {
            "rules": sparring.rules_key(rules),
            "seed": secrets.randbelow(sparring.HIGHEST_SEED),
        }
        return redirect(f"{request.path}?{urlencode(chosen | fresh)}")
    to_builder = f"{reverse('rpgrules:builder')}?{urlencode(chosen)}", _("Back to the builder")
    context: dict[str, Any] = {"chosen": urlencode(chosen), "way_out": way_out or to_builder}
    try:
        context |= sparring_view.scene(sparring.replay(build, query))
    except sparring.CannotSpar as reason:
        return show(request, rules, "spar", reason=reason, **context)
    other_form = chosen | {"form": "menu" if context["cards"] else "cards"}
    fields = chosen | {key: query[key] for key in ("rules", "seed")}
    return show(request, rules, "spar", fields=fields, other_form=urlencode(other_form), **context)
