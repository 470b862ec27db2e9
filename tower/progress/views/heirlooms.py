"""The page of a player's stored heirlooms, and the choice of an item to keep."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from lobby.views.hall import visitor
from rpgrules.pages.build import whole_number
from tower.display.names import Names
from tower.progress import heirloom_display, heirlooms
from tower.progress.climbers import climber_of
from tower.progress.models import STORED_HEIRLOOMS
from tower.progress.run_setup import LARGEST_ID
from tower.progress.views.pages import Context, progress_page, telling_refusals
from tower.services import Climb


@progress_page("heirlooms")
def page(request: HttpRequest, names: Names) -> Context:
    book, climber = names.book, climber_of(request.user.pk)
    stored, offered = heirloom_display.of(book, request.user.pk), []
    if run := climber.bequest:
        offered = [
            heirloom_display.view_of(book, it, run.edition_id)
            for it in heirlooms.choices(Climb(run))
        ]
    return {
        "stored": stored,
        "free": range(STORED_HEIRLOOMS - len(stored)),
        "offered": offered,
    }


@require_POST
@login_required
def keep(request: HttpRequest, run_id: UUID) -> HttpResponse:
    choice, replacing = (
        whole_number(request.POST.get(key, ""), 0, LARGEST_ID) for key in ("choice", "replacing")
    )
    with telling_refusals(request):
        if "decline" in request.POST:
            heirlooms.decline(visitor(request), run_id)
        else:
            heirlooms.keep(visitor(request), run_id, choice, replacing)
            messages.success(request, _("It is on your shelf. Choose it at the gate to bring it."))
    return redirect("progress:heirlooms")
