"""Soul crystals, what they buy, and achievements."""

from itertools import groupby

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from lobby.views.hall import visitor
from tower import editions
from tower.display.names import Names
from tower.progress import crystals, looks, run_setup
from tower.progress.achievements import CLASSES_TO_WIN, classes_won
from tower.progress.climbers import climber_of
from tower.progress.models import Entry, Feat, Line, Reason
from tower.progress.views.pages import Context, paged, progress_page, telling_refusals
from tower.rules import Options
from tower.rules.packs.book import tuned

RATES = ("boss", "elite", "nightmare", "victory", "landing", "lost")
LOOK_CHANGES = {"buy": looks.buy, "wear": looks.wear, "take_off": looks.take_off}


@progress_page("ledger")
def ledger(request: HttpRequest, names: Names) -> Context:
    context = paged(request, Line.objects.filter(user=request.user.pk).order_by("-id"))
    lines = context["rows"]
    paid = Entry.objects.filter(run__in=[line.run_id for line in lines if line.run_id])
    entries = {entry.run_id: entry for entry in paid}
    rows = [(line, entries.get(line.run_id), looks.LOOKS.get(line.bought)) for line in lines]
    rates = {name: tuned(names.book, Options(), f"{name}_crystals", 1, 1, 0) for name in RATES}
    return context | {"rows": rows, "rates": rates}


@progress_page("talents")
def talents(request: HttpRequest, names: Names) -> Context:
    in_order = sorted(names.book.talents.items(), key=lambda item: item[1].row)
    return {
        "rows": [list(row) for _number, row in groupby(in_order, lambda item: item[1].row)],
        "owned": crystals.bought(request.user.pk, Reason.TALENT),
        "most_talents": run_setup.most_talents(names.book),
    }


@require_POST
@login_required
def buy_talent(request: HttpRequest) -> HttpResponse:
    id = request.POST.get("talent", "")
    with telling_refusals(request):
        crystals.buy_talent(visitor(request), id)
        done = _("%(talent)s is yours. Tick it at the gate to carry it.")
        messages.success(request, done % {"talent": Names(editions.current_book()).of(id)})
    return redirect("progress:talents")


@progress_page("looks")
def looks_page(request: HttpRequest, names: Names) -> Context:
    return {
        "slots": [
            (slot, [look for look in looks.LOOKS.values() if look.slot == slot])
            for slot in looks.SLOTS
        ],
        "owned": looks.owned(request.user.pk),
        "worn": list(looks.worn(climber_of(request.user.pk)).values()),
    }


@require_POST
@login_required
def change_look(request: HttpRequest) -> HttpResponse:
    for name, change in LOOK_CHANGES.items():
        if name in request.POST:
            with telling_refusals(request):
                change(visitor(request), request.POST[name])
    return redirect("progress:looks")


@progress_page("achievements")
def achievements(request: HttpRequest, names: Names) -> Context:
    held = {feat.key: feat for feat in Feat.objects.filter(user=request.user.pk)}
    keys = [key for key in names.book.achievements if key in looks.BY_FEAT]
    return {
        "rows": [(key, held.get(key), looks.BY_FEAT[key]) for key in keys],
        "held": len(held),
        "roads": [id for id in names.book.rules.archetypes if id in CLASSES_TO_WIN],
        "classes_won": classes_won(request.user.pk),
    }
