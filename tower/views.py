"""The choice of a hero, and the page on which a run is played."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.names import suggest_nickname
from lobby.kit.rules import Refused
from lobby.views.hall import visitor
from rpgrules.pages.build import whole_number
from tower import books, services
from tower.display import heroes, script
from tower.display.names import Names
from tower.display.refusals import explain
from tower.models import Result, Run
from tower.rules.state import Options

RESULTS_LISTED = 5


@never_cache
@require_safe
def gate(request: HttpRequest) -> HttpResponse:
    names, user_id = Names(books.current_book()), request.user.pk
    results = Result.objects.filter(run__user=user_id).order_by("-run__ended_at")
    unlocked = names.book.nightmare_ids[: services.highest_nightmare(user_id)]
    context = {
        "names": names,
        "heroes": heroes.choices(names.book),
        "nightmares": unlocked,
        "under_way": services.open_run_of(user_id),
        "is_off": services.is_switched_off(),
        "results": results[:RESULTS_LISTED],
        "nickname": suggest_nickname(),
    }
    return render(request, "tower/gate.html", context)


@require_POST
def begin(request: HttpRequest) -> HttpResponse:
    book, archetype = books.current_book(), request.POST.get("class", "")
    nightmare = whole_number(request.POST.get("nightmare", "0"), 0, len(book.nightmare_ids))
    try:
        if nightmare is None or archetype not in book.rules.archetypes:
            raise Refused("bad_options")
        if services.is_switched_off():  # before a guest is made for nothing
            raise Refused("game_off")
        return redirect(services.begin(visitor(request), Options(archetype, nightmare)))
    except ValidationError as error:
        return _back_to_the_gate(request, error.messages[0])
    except Refused as refusal:
        return _back_to_the_gate(request, explain(refusal.code))


@require_POST
@login_required
def go_on(request: HttpRequest, run_id: UUID) -> HttpResponse:
    try:
        return redirect(services.go_on(visitor(request), run_id))
    except Refused as refusal:
        return _back_to_the_gate(request, explain(refusal.code))


@never_cache
@require_safe
@login_required
def play(request: HttpRequest, run_id: UUID) -> HttpResponse:
    run = get_object_or_404(Run, pk=run_id, user=request.user.pk)
    names = Names(books.book_of(run.edition_id))
    context = script.stage(names) | {"run_id": run.pk}
    return render(request, "tower/play.html", context)


def _back_to_the_gate(request: HttpRequest, reason: str) -> HttpResponse:
    messages.error(request, reason)
    return redirect("tower:gate")
