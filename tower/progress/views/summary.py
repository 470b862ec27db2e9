"""A finished run's page."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tower import access, rules, services
from tower.display.names import Names


@never_cache
@require_safe
def page(request: HttpRequest, run_id: UUID) -> HttpResponse:
    climb = services.Climb(get_object_or_404(access.open_to(request.user), pk=run_id))
    context = {"names": Names(climb.book), "outcome": rules.outcome(climb.book, climb.state)}
    return render(request, "tower/progress/summary.html", context)
