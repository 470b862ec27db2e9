"""The rulebook's tables and files, which are open to everyone."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from django.core.paginator import Page, Paginator
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe

from rpgrules import engine
from rpgrules.engine import Rules
from rpgrules.engine.battles import cards
from rpgrules.engine.packs.schema import pack_schema
from rpgrules.engine.skills import CHECK_DIE
from rpgrules.engine.state import ACTION_POINTS
from rpgrules.pages import charts
from rpgrules.pages.common import by_group, rulebook_page, show

CLASSES_PER_PAGE = 6  # as many lines as a chart can tell apart
ENTRIES_PER_PAGE = 60


def _page(request: HttpRequest, entries: Iterable[Any], size: int = ENTRIES_PER_PAGE) -> Page[Any]:
    return Paginator(list(entries), size).get_page(request.GET.get("page"))


def _span(request: HttpRequest) -> int:
    return next((n for n in charts.SPANS if str(n) == request.GET.get("to")), charts.SPANS[0])


@rulebook_page
def classes(request: HttpRequest, rules: Rules) -> HttpResponse:
    span = _span(request)
    page = _page(request, rules.archetypes.values(), CLASSES_PER_PAGE)
    stat = rules.stats.get(request.GET.get("stat") or rules.roles.get("health", ""))
    chart = charts.chart(rules, stat or next(iter(rules.stats.values())), list(page), span)
    return show(request, rules, "classes", page=page, chart=chart, span=span, spans=charts.SPANS)


@rulebook_page
def one_class(request: HttpRequest, rules: Rules, id: str) -> HttpResponse:
    span = _span(request)
    if not (archetype := rules.archetypes.get(id)):
        raise Http404
    growth = charts.growth(rules, id, span)
    lines = engine.sheet_of(rules, engine.Character(id)).lines.values()
    return show(
        request,
        rules,
        "class",
        archetype=archetype,
        lessons=sorted(archetype.learns, key=lambda lesson: lesson.level),
        charts=list(zip(charts.profile(rules, archetype, span), lines, strict=True)),
        columns=rules.stats.values(),
        rows=zip(range(1, span + 1), *growth.values(), strict=True),
        span=span,
        spans=charts.SPANS,
    )


@rulebook_page
def gear(request: HttpRequest, rules: Rules) -> HttpResponse:
    order = [*rules.slots, None]
    entries = (
        {"item": item, "slot": rules.slots.get(rules.slot_for(item) or "")}
        for item in sorted(rules.items.values(), key=lambda item: order.index(rules.slot_for(item)))
    )
    return show(request, rules, "gear", page=_page(request, entries))


@rulebook_page
def skills(request: HttpRequest, rules: Rules) -> HttpResponse:
    learners = defaultdict(list)
    for archetype in rules.archetypes.values():
        for lesson in archetype.learns:
            learners[lesson.skill].append((archetype, lesson.level))
    entries = ((skill, learners[id][:ENTRIES_PER_PAGE]) for id, skill in rules.skills.items())
    return show(request, rules, "skills", page=_page(request, entries))


@rulebook_page
def basics(request: HttpRequest, rules: Rules) -> HttpResponse:
    return show(
        request,
        rules,
        "basics",
        groups=by_group(rules),
        shops=[shop for shop in rules.shops.values() if shop.stock][:ENTRIES_PER_PAGE],
        die=CHECK_DIE,
        cards=cards,
        points=ACTION_POINTS,
        last_round=engine.duel.LAST_ROUND,
    )


@require_safe
def schema(request: HttpRequest) -> HttpResponse:
    # Editors that run in a browser fetch it from another origin.
    return JsonResponse(pack_schema(), headers={"Access-Control-Allow-Origin": "*"})


@require_safe
def classic_pack(request: HttpRequest) -> HttpResponse:
    return HttpResponse(engine.CLASSIC, content_type="application/json; charset=utf-8")
