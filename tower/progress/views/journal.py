"""The list of a player's own runs."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from rpgrules.pages.build import whole_number
from tower import books
from tower.display.names import Names
from tower.models import Kind
from tower.progress import wording
from tower.progress.models import Entry
from tower.progress.views.pages import paged, show

ORDERS = {"": ("-ended_at", "-id"), "score": ("-score", "turns", "ended_at")}


@never_cache
@require_safe
def page(request: HttpRequest) -> HttpResponse:
    names, own = Names(books.current_book()), Entry.objects.filter(user=request.user.pk)
    played = sorted(own.values_list("archetype", flat=True).distinct())
    classes = list(dict.fromkeys([*names.book.rules.archetypes, *played]))
    kinds = {**dict(Kind.choices), "endless": wording.ENDLESS}
    offered = {"class": classes, "ending": wording.ENDINGS, "kind": kinds, "order": ORDERS}
    chosen = {key: value for key in offered if (value := request.GET.get(key, "")) in offered[key]}
    level = whole_number(request.GET.get("nightmare", ""), 0, len(names.book.nightmare_ids))

    wanted = {"archetype": chosen.get("class"), "ending": chosen.get("ending"), "nightmare": level}
    wanted |= (
        {"is_endless": True} if chosen.get("kind") == "endless" else {"kind": chosen.get("kind")}
    )
    filters = {field: value for field, value in wanted.items() if value is not None}
    entries = own.filter(**filters).order_by(*ORDERS[chosen.get("order", "")])
    context = {
        "names": names,
        "has_runs": bool(played),
        "classes": classes,
        "endings": wording.ENDINGS.items(),
        "kinds": kinds.items(),
        "levels": range(len(names.book.nightmare_ids) + 1),
        "chosen": {**chosen, "nightmare": level},
        "is_narrowed": bool(filters or chosen.get("order")),
    }
    return show(request, "journal", context | paged(request, entries))
