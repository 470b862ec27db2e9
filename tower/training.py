"""Sparring at the base camp: the rulebook's battle, under the run's own packs."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from rpgrules.pages.build import Build
from rpgrules.pages.builder import bout
from rpgrules.pages.chapters import too_heavy
from rpgrules.pages.time_limit import TooHeavy
from tower.models import Run
from tower.services import Climb

LEVEL = 3


@never_cache
@require_safe
@login_required
def spar(request: HttpRequest, run_id: UUID) -> HttpResponse:
    climb = Climb(get_object_or_404(Run, pk=run_id, user=request.user.pk))
    rules, hero = climb.book.rules, climb.view.hero
    worn = {f"wear.{slot}": hero.worn.get(slot, "") for slot in rules.slots}
    copy = Build(rules, {"class": hero.archetype, "level": str(LEVEL), **worn})
    try:
        return bout(request, copy, (climb.run.get_absolute_url(), _("Back to the camp")))
    except TooHeavy:
        return too_heavy(request, rules)
