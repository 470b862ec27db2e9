"""The rulebook is open to everyone, and changes nothing."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any
from urllib.parse import urlencode

from django.core.paginator import Page, Paginator
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from rpgrules import engine, shelf
from rpgrules.engine import Rules, limits
from rpgrules.engine.battles import cards
from rpgrules.engine.packs.schema import pack_schema
from rpgrules.engine.packs.shapes import Stat
from rpgrules.engine.skills import CHECK_DIE
from rpgrules.engine.state import ACTION_POINTS
from rpgrules.pages import arena, charts, sparring
from rpgrules.pages.build import MOST_DOSES, Build
from rpgrules.pages.patience import TooHeavy

CLASSES_PER_PAGE = 6  # as many lines as a chart can tell apart
ENTRIES_PER_PAGE = 60


def _show(request: HttpRequest, rules: Rules, name: str, /, **context: Any) -> HttpResponse:
    return render(request, f"rpgrules/{name}.html", {"rules": rules, **context})


def chapter(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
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
    response = _show(request, rules, "too_heavy")
    response["HX-Redirect"] = request.get_full_path()  # it has no part to swap in
    return response


def _page(request: HttpRequest, entries: Iterable[Any], size: int = ENTRIES_PER_PAGE) -> Page[Any]:
    return Paginator(list(entries), size).get_page(request.GET.get("page"))


def _span(request: HttpRequest) -> int:
    return next((n for n in charts.SPANS if str(n) == request.GET.get("to")), charts.SPANS[0])


def _by_group(rules: Rules) -> list[tuple[str | None, list[Stat]]]:
    groups = defaultdict(list)
    for stat in rules.stats.values():
        groups[stat.group].append(stat)
    return list(groups.items())


@chapter
def classes(request: HttpRequest, rules: Rules) -> HttpResponse:
    span = _span(request)
    page = _page(request, rules.archetypes.values(), CLASSES_PER_PAGE)
    stat = rules.stats.get(request.GET.get("stat") or rules.roles.get("health", ""))
    chart = charts.chart(rules, stat or next(iter(rules.stats.values())), list(page), span)
    return _show(request, rules, "classes", page=page, chart=chart, span=span, spans=charts.SPANS)


@chapter
def one_class(request: HttpRequest, rules: Rules, id: str) -> HttpResponse:
    span = _span(request)
    if not (archetype := rules.archetypes.get(id)):
        raise Http404
    growth = charts.growth(rules, id, span)
    lines = engine.sheet_of(rules, engine.Character(id)).lines.values()
    return _show(
        request,
        rules,
        "class",
        archetype=archetype,
        lessons=sorted(archetype.learns, key=lambda lesson: lesson.level),
        charts=list(zip(charts.profile(rules, archetype, span), lines, strict=True)),
        rows=zip(range(1, span + 1), *growth.values(), strict=True),
        span=span,
        spans=charts.SPANS,
    )


@chapter
def gear(request: HttpRequest, rules: Rules) -> HttpResponse:
    order = [*rules.slots, None]
    entries = (
        {"item": item, "slot": rules.slots.get(rules.slot_for(item) or "")}
        for item in sorted(rules.items.values(), key=lambda item: order.index(rules.slot_for(item)))
    )
    return _show(request, rules, "gear", page=_page(request, entries))


@chapter
def skills(request: HttpRequest, rules: Rules) -> HttpResponse:
    learners = defaultdict(list)
    for archetype in rules.archetypes.values():
        for lesson in archetype.learns:
            learners[lesson.skill].append((archetype, lesson.level))
    entries = ((skill, learners[id][:ENTRIES_PER_PAGE]) for id, skill in rules.skills.items())
    return _show(request, rules, "skills", page=_page(request, entries))


@chapter
def basics(request: HttpRequest, rules: Rules) -> HttpResponse:
    return _show(
        request,
        rules,
        "basics",
        groups=_by_group(rules),
        shops=[shop for shop in rules.shops.values() if shop.stock][:ENTRIES_PER_PAGE],
        die=CHECK_DIE,
        cards=cards,
        points=ACTION_POINTS,
        last_round=engine.duel.LAST_ROUND,
    )


@chapter
def builder(request: HttpRequest, rules: Rules) -> HttpResponse:
    build = Build(rules, request.GET.dict())
    sheet = engine.sheet_of(rules, build.character)
    # While a number is half typed, the page keeps its last sheet.
    keeps_sheet = bool(build.errors) and "HX-Request" in request.headers
    response = _show(
        request,
        rules,
        "builder",
        build=build,
        keeps_sheet=keeps_sheet,
        names=sheet.names,
        headline=[line for line in sheet.lines.values() if line.stat.binds],
        groups=[(name, [sheet.lines[s.id] for s in stats]) for name, stats in _by_group(rules)],
        known=[rules.skills[id] for id in engine.skills_of(rules, build.character)],
        partners=sparring.partners(rules),
        highest_level=limits.HIGHEST_LEVEL,
        most_doses=MOST_DOSES,
    )
    if keeps_sheet:
        response["HX-Reswap"] = "none"
    return response


@chapter
def spar(request: HttpRequest, rules: Rules) -> HttpResponse:
    build = Build(rules, request.GET.dict())
    if build.errors:
        return redirect(f"{reverse('rpgrules:builder')}?{request.GET.urlencode()}")
    return bout(request, build)


def bout(
    request: HttpRequest, build: Build, way_out: tuple[str, str] | None = None
) -> HttpResponse:
    """A game that offers sparring gives its own way out: an address, and a label for it."""
    rules, query = build.rules, request.GET.dict()
    chosen = build.parameters() | {key: query[key] for key in ("partner", "form") if key in query}
    if "seed" not in query:
        fresh = {"rules": sparring.edition(rules), "seed": secrets.randbelow(sparring.HIGHEST_SEED)}
        return redirect(f"{request.path}?{urlencode(chosen | fresh)}")
    to_builder = f"{reverse('rpgrules:builder')}?{urlencode(chosen)}", _("Back to the builder")
    context: dict[str, Any] = {"chosen": urlencode(chosen), "way_out": way_out or to_builder}
    try:
        context |= arena.scene(sparring.replay(build, query))
    except sparring.CannotSpar as reason:
        return _show(request, rules, "spar", reason=reason, **context)
    other_form = chosen | {"form": "menu" if context["cards"] else "cards"}
    fields = chosen | {key: query[key] for key in ("rules", "seed")}
    return _show(request, rules, "spar", fields=fields, other_form=urlencode(other_form), **context)


@require_safe
def schema(request: HttpRequest) -> HttpResponse:
    # Editors that run in a browser fetch it from another origin.
    return JsonResponse(pack_schema(), headers={"Access-Control-Allow-Origin": "*"})


@require_safe
def classic_pack(request: HttpRequest) -> HttpResponse:
    return HttpResponse(engine.CLASSIC, content_type="application/json; charset=utf-8")
