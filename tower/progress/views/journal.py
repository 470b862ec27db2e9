"""The list of a player's own runs."""

from django.http import HttpRequest

from rpgrules.pages.build import whole_number
from tower.display.names import Names
from tower.models import Kind
from tower.progress import wording
from tower.progress.models import Entry
from tower.progress.views.pages import Context, paged, progress_page

ORDERS = {"": ("-ended_at", "-id"), "score": ("-score", "turns", "ended_at")}


@progress_page("journal")
def page(request: HttpRequest, names: Names) -> Context:
    own = Entry.objects.filter(user=request.user.pk)
    played = sorted(own.values_list("archetype", flat=True).distinct())
    classes = list(dict.fromkeys([*names.book.rules.archetypes, *played]))
    kinds = {**dict(Kind.choices), "endless": wording.ENDLESS}
    offered = {"class": classes, "ending": wording.ENDINGS, "kind": kinds, "order": ORDERS}
    chosen = {key: value for key in offered if (value := request.GET.get(key, "")) in offered[key]}
    level = whole_number(request.GET.get("nightmare", ""), 0, len(names.book.nightmare_ids))

    wanted = {"archetype": chosen.get("class"), "ending": chosen.get("ending"), "nightmare": level}
    kind = chosen.get("kind")
    wanted |= {"is_endless": True} if kind == "endless" else {"kind": kind}
    filters = {field: value for field, value in wanted.items() if value is not None}
    entries = own.filter(**filters).order_by(*ORDERS[chosen.get("order", "")])
    context = {
        "has_runs": bool(played),
        "classes": classes,
        "endings": wording.ENDINGS.items(),
        "kinds": kinds.items(),
        "levels": range(len(names.book.nightmare_ids) + 1),
        "chosen": {**chosen, "nightmare": level},
        "is_narrowed": bool(filters or chosen.get("order")),
    }
    return context | paged(request, entries)
