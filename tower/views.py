"""The choice of a hero, and the page on which a run is played."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.names import suggest_nickname
from lobby.kit.rules import Refused
from lobby.views.hall import visitor
from rpgrules.pages.build import Build
from rpgrules.pages.builder import sparring_page
from rpgrules.pages.common import too_heavy
from rpgrules.pages.time_limit import TooHeavy
from tower import editions, services
from tower.display import heroes, script
from tower.display.names import Names
from tower.display.refusals import explain
from tower.models import Run
from tower.progress import crystals, heirloom_display, run_setup
from tower.progress.climbers import climber_of
from tower.progress.models import Entry, Reason
from tower.progress.run_setup import LONGEST_SEED
from tower.progress.views.pages import telling_refusals

RESULTS_LISTED = 5
PREPARATIONS = ("prepared", "nightmare", "heirloom", "seed", "talent")
MOST_KEPT = 20
SPARRING_LEVEL = 3


@never_cache
@require_safe
def gate(request: HttpRequest) -> HttpResponse:
    """Its address may carry choices: those of a refused form, or a seed from a run's page."""
    book, user_id, chosen = editions.current_book(), request.user.pk, request.GET
    climber, owned = climber_of(user_id), crystals.bought(user_id, Reason.TALENT)
    entries = Entry.objects.filter(user=user_id).order_by("-ended_at", "-id")
    context = {
        "names": Names(book),
        "heroes": heroes.choices(book),
        "nightmares": book.nightmare_ids[: services.highest_nightmare(user_id)],
        "under_way": services.open_run_of(user_id),
        "set_aside": services.set_aside_by(user_id),
        "is_off": services.is_switched_off(),
        "entries": list(entries[:RESULTS_LISTED]),
        "nickname": suggest_nickname(),
        "climber": climber,
        "talents": [id for id in book.talents if id in owned],
        "most_talents": run_setup.most_talents(book),
        "carried": chosen.getlist("talent") if "prepared" in chosen else climber.talents,
        "heirlooms": [
            (it, shown) for it, shown in heirloom_display.of(book, user_id) if shown.wearers
        ],
        "chosen": chosen,
    }
    return render(request, "tower/gate.html", context)


@require_POST
def begin(request: HttpRequest) -> HttpResponse:
    try:
        setup = run_setup.read_setup(editions.current_book(), request.POST)
        if services.is_switched_off():  # before a guest is made for nothing
            raise Refused("game_off")
        return redirect(run_setup.start_run(visitor(request), setup, "prepared" in request.POST))
    except ValidationError as error:
        return _back_to_the_gate(request, error.messages[0])
    except Refused as refusal:
        return _back_to_the_gate(request, explain(refusal.code))


@require_POST
@login_required
def go_on(request: HttpRequest, run_id: UUID) -> HttpResponse:
    with telling_refusals(request):
        return redirect(services.go_on(visitor(request), run_id))
    return redirect("tower:gate")


@require_POST
@login_required
def set_aside(request: HttpRequest, run_id: UUID) -> HttpResponse:
    with telling_refusals(request):
        services.set_aside(visitor(request), run_id)
    return redirect("tower:gate")


@require_POST
@login_required
def resume(request: HttpRequest, run_id: UUID) -> HttpResponse:
    with telling_refusals(request):
        return redirect(services.resume(visitor(request), run_id))
    return redirect("tower:gate")


@never_cache
@require_safe
@login_required
def play(request: HttpRequest, run_id: UUID) -> HttpResponse:
    run = get_object_or_404(Run, pk=run_id, user=request.user.pk)
    if run.is_set_aside:
        return redirect("tower:gate")
    names = Names(editions.book_of(run.edition_id))
    context = script.stage(names) | {"run_id": run.pk}
    return render(request, "tower/play.html", context)


@never_cache
@require_safe
@login_required
def spar(request: HttpRequest, run_id: UUID) -> HttpResponse:
    """Sparring at the base camp: the rulebook's battle, under the run's own packs."""
    climb = services.Climb(get_object_or_404(Run, pk=run_id, user=request.user.pk))
    rules, hero = climb.book.rules, climb.view.hero
    worn = {f"wear.{slot}": hero.worn.get(slot, "") for slot in rules.slots}
    copy = Build(rules, {"class": hero.archetype, "level": str(SPARRING_LEVEL), **worn})
    try:
        return sparring_page(request, copy, (climb.run.get_absolute_url(), _("Back to the camp")))
    except TooHeavy:
        return too_heavy(request, rules)


def _back_to_the_gate(request: HttpRequest, reason: str) -> HttpResponse:
    messages.error(request, reason)
    chosen = [(key, value) for key in PREPARATIONS for value in request.POST.getlist(key)]
    kept = [(key, value[:LONGEST_SEED]) for key, value in chosen[:MOST_KEPT] if value]
    return redirect(reverse("tower:gate", query=kept))
