"""The report form, from each place where people meet."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.codes import read_code
from accounts.models import User
from accounts.views.helpers import signed_in
from lobby.games import GAMES
from lobby.models import Member
from lobby.table import Table
from lobby.views.access import Access, for_the_log
from moderation import evidence, places, reports, runs
from moderation.evidence import Evidence
from moderation.forms import ReportForm
from moderation.places import Place
from moderation.views.helpers import number, part


@never_cache
@require_safe
@login_required
def in_room(request: HttpRequest, code: str) -> HttpResponse:
    room_id = get_object_or_404(Member, room__code=read_code(code), user=request.user.pk).room_id
    table = Table.read(room_id)
    if (member := table.member_of(request.user.pk)) is None:
        raise Http404
    return _choose(request, places.in_room(table, member))


@never_cache
@require_safe
@login_required
@for_the_log
def in_match(request: HttpRequest, access: Access) -> HttpResponse:
    return _choose(request, places.of_match(access))


@never_cache
@require_safe
@login_required
def on_profile(request: HttpRequest, user_id: int) -> HttpResponse:
    accused = get_object_or_404(User, pk=user_id)
    return _begin(request, places.profile_of(accused), accused)


@never_cache
@require_safe
@login_required
def on_board(request: HttpRequest, run_id: UUID) -> HttpResponse:
    run = runs.find(run_id)
    if run is None or not run.is_on_a_board:
        raise Http404
    return _begin(request, places.profile_of(run.user, run_id), run.user)


def _choose(request: HttpRequest, place: Place) -> HttpResponse:
    """A message that this person could not read gets the answer of one that never was."""
    if mark := request.GET.get("message", ""):
        whose = next((line.user for line in reversed(place.lines) if line.mark == mark), None)
    elif "player" in request.GET:
        whose = number(request.GET["player"])
    else:
        others = User.objects.filter(pk__in=place.people).exclude(pk=signed_in(request).pk)
        people = sorted(others, key=lambda user: (place.people[user.pk] or 99, user.pk))
        return part(request, "people", {"people": [(it, place.people[it.pk]) for it in people]})
    if whose not in place.people:
        return _refuse(request, _("That is no longer here to be reported."), 404)
    return _begin(request, place, get_object_or_404(User, pk=whose), mark)


def _begin(request: HttpRequest, place: Place, accused: User, mark: str = "") -> HttpResponse:
    if accused == request.user:
        return _refuse(request, _("You cannot report yourself."), 400)
    found = evidence.gather(place, accused, mark)
    form = ReportForm(found, initial={"exhibit": 0} if mark or place.run_id else None)
    return _show(request, found, form)


def _show(request: HttpRequest, found: Evidence, form: ReportForm) -> HttpResponse:
    user = signed_in(request)
    context = {
        "form": form,
        "evidence": found,
        "signed": evidence.sign(found, user),
        "accused": get_object_or_404(User, pk=found.accused),
        "run": runs.find(found.run_id),
        "secret_channels": GAMES[found.game].secret_channels if found.game else (),
        "is_blocked": user.blocks.filter(blocked=found.accused).exists(),
    }
    return part(request, "report", context, 400 if form.errors else 200)


def _refuse(request: HttpRequest, reason: str, status: int) -> HttpResponse:
    return part(request, "refused", {"reason": reason}, status)


@never_cache
@require_POST
@login_required
def send(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    if (found := evidence.read(request.POST.get("evidence", ""), user)) is None:
        return _refuse(request, _("This form has expired. Please open it again."), 400)
    if (accused := User.objects.filter(pk=found.accused).first()) is None:
        return _refuse(request, _("That account has been deleted."), 404)
    form = ReportForm(found, request.POST)
    if form.is_valid():
        exhibit = found.exhibits[form.cleaned_data.pop("exhibit")]
        try:
            report = reports.file(user, found, exhibit, **form.cleaned_data)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            is_blocked = user.blocks.filter(blocked=accused).exists()
            context = {"report": report, "accused": accused, "is_blocked": is_blocked}
            return part(request, "sent", context)
    return _show(request, found, form)
