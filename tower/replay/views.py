from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from msgspec import ValidationError, convert, json

from lobby import sharing
from lobby.kit.rules import Refused
from tower import payloads
from tower.access import may_watch
from tower.display import script
from tower.display.names import Names
from tower.models import Run
from tower.replay import batches
from tower.services import Climb


def replay_view(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Hands a view the finished run, if this visitor may watch it."""

    @never_cache
    @require_safe
    @wraps(view)
    def page(request: HttpRequest, run_id: UUID, **arguments: Any) -> HttpResponse:
        run = sharing.find(Run.objects.select_related("user"), run_id)
        if run is None or not may_watch(request.user, run, run_id):
            raise Http404
        return view(request, Climb(run), **arguments)

    return page


@replay_view
def page(request: HttpRequest, climb: Climb) -> HttpResponse:
    assert request.resolver_match
    context = script.stage(Names(climb.book)) | {
        "run": climb.run,
        "run_id": climb.run.pk,
        "url_id": request.resolver_match.kwargs["run_id"],
        "chapters": batches.chapters(climb),
        "batch_length": batches.BATCH,
    }
    return render(request, "tower/replay/page.html", context)


@replay_view
def batch(request: HttpRequest, climb: Climb, index: int) -> HttpResponse:
    if index * batches.BATCH > climb.run.number:
        raise Http404
    steps = batches.batch(climb, index, _is_without_fog(request))
    return HttpResponse(json.encode(steps), content_type="application/json")


@replay_view
def panel(request: HttpRequest, climb: Climb, step: int) -> HttpResponse:
    if step > climb.run.number:
        raise Http404
    try:
        subject = convert(request.GET.dict(), payloads.Subject, strict=False)
        then = batches.moment(climb, step, _is_without_fog(request))
        return JsonResponse({"panel": payloads.panel(then, subject)})
    except (ValidationError, Refused):
        raise Http404 from None


def _is_without_fog(request: HttpRequest) -> bool:
    return request.GET.get("sight") == "all"
