"""A finished run's page, and its link's picture."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.links import shared_url
from lobby.sharing import find
from lobby.views.hall import visitor
from pictures import store
from tower import access, rules
from tower.display.names import Names
from tower.models import Kind, Run
from tower.progress import last_turns, sharing, wording
from tower.progress.picture import picture_of
from tower.progress.views.pages import telling_refusals
from tower.services import Climb, is_switched_off


@never_cache
@require_safe
def page(request: HttpRequest, run_id: UUID) -> HttpResponse:
    """While a run is sealed, its owner sees how it ended and what it earned, and no more."""
    finished = Run.objects.filter(result__isnull=False).select_related("user", "result")
    if (run := find(finished, run_id)) is None:
        raise Http404
    is_own, is_open = run.user_id == request.user.pk, access.may_watch(request.user, run, run_id)
    if not (is_own or is_open):
        raise Http404
    climb, has_sequel = Climb(run), Run.objects.filter(after=run).exists()
    is_won = run.result.ending == "victory"
    names, ending = Names(climb.book), wording.ENDINGS[run.result.ending]
    context = {
        "names": names,
        "headline": f"{run.user.name} · {names.of(run.result.archetype)} · {ending}",
        "run": run,
        "url_id": run_id,
        "result": run.result,
        "facts": wording.circumstances(run.result, run.kind),
        "is_own": is_own,
        "is_open": is_open,
        "may_go_on": is_own and is_won and not has_sequel and not is_switched_off(),
    }
    if is_open:
        context |= _details(request, climb, run.shared_id if is_own else run_id)
    return render(request, "tower/progress/summary.html", context)


def _details(request: HttpRequest, climb: Climb, shared_id: UUID) -> dict[str, Any]:
    run, inventory = climb.run, rules.inventory(climb.book, climb.state)
    is_spent = Run.objects.filter(access.has_spent_its_seed(), pk=run.pk).exists()
    victory_or_sequel = Q(pk=run.after_id) if run.after_id else Q(after=run)
    linked = access.open_to(request.user).filter(victory_or_sequel)
    picture = reverse("progress:preview", args=[shared_id, request.LANGUAGE_CODE])
    return {
        "outcome": rules.outcome(climb.book, climb.state),
        "worn": [holding.card for holding in inventory.items if holding.worn],
        "sheet": [line for line in inventory.sheet.items() if "/" not in line[1]],  # no pools
        "turns": last_turns.last_turns(climb),
        "seed": str(run.seed) if is_spent or run.kind == Kind.SEEDED else None,
        "linked": linked.values_list("pk", flat=True).first(),
        "is_public": Run.objects.filter(access.is_published(), pk=run.pk).exists(),
        "link": shared_url(request, reverse("tower:summary", args=[shared_id])),
        "picture": picture,
        "picture_link": shared_url(request, picture),
    }


@require_POST
@login_required
def share(request: HttpRequest, run_id: UUID) -> HttpResponse:
    with telling_refusals(request):
        sharing.share(visitor(request), run_id, "stop" not in request.POST)
    # The address bar then holds the link, for those who share from their browser's menu.
    own = Run.objects.filter(pk=run_id, user=visitor(request)).first()
    url_id = own.shared_id if own else run_id
    return redirect(reverse("tower:summary", args=[url_id], fragment="share"))


@cache_control(private=True, max_age=3600)
@require_safe
def preview(request: HttpRequest, run_id: UUID, language: str) -> HttpResponse:
    """Only of a run that its owner shared, so strangers cannot make the server draw at will."""
    run = find(Run.objects.filter(share__isnull=False), run_id)
    if not (
        run and language in dict(settings.LANGUAGES) and access.may_watch(request.user, run, run_id)
    ):
        raise Http404
    return store.response(picture_of(run, language))
