"""Tags for templates that have `names` in their context, as the Tower's own tags do."""

from typing import Any
from uuid import UUID

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from msgspec import convert

from tower.display import art
from tower.display.names import Names
from tower.models import Kind
from tower.progress import looks, wording
from tower.progress.models import Climber, Entry, Feat, Meeting
from tower.rules import Options
from tower.templatetags.tower import picture

register = template.Library()


@register.simple_tag
def crystals(amount: int | str) -> SafeString:
    return format_html(
        '<span class="crystals"><img src="{}" alt="{}">{}</span>',
        art.address("soul_crystal"),
        _("Soul crystals"),
        amount,
    )


@register.simple_tag(takes_context=True)
def lore_picture(context: Context, id: str) -> SafeString:
    """A gear affix has no art of its own, and borrows that of the gear that it comes on."""
    affix = context["names"].book.affixes.get(id)
    return picture(context, affix.kind if affix else id, "generic")


@register.filter
def class_name(id: str, names: Names) -> str:
    """A class whose pack is gone has only its id left."""
    is_known = id in names.book.rules.archetypes
    return names.of(id) if is_known else id.rpartition("/")[2].replace("_", " ").title()


@register.filter
def circumstances(entry: Entry) -> str:
    return " · ".join(wording.circumstances(entry, entry.kind))


@register.inclusion_tag("tower/progress/earnings.html", takes_context=True)
def earnings(context: Context, run_id: UUID) -> dict[str, Any]:
    """What a run earned. It is for the run's owner alone."""
    if (entry := Entry.objects.filter(run=run_id).select_related("run").first()) is None:
        return {}
    names: Names = context["names"]
    climber = Climber.objects.get(user=entry.user_id)
    feats = Feat.objects.filter(run=run_id).order_by("id").values_list("key", flat=True)
    brought = convert(entry.run.options, Options).heirloom
    opened = names.book.nightmare_ids[: entry.unlocked or 0]
    return {
        "names": names,
        "entry": entry,
        "is_seeded": entry.kind == Kind.SEEDED,
        "balance": climber.crystals,
        "feats": [(key, looks.BY_FEAT[key]) for key in feats],
        "nightmare": opened[-1] if opened else None,
        "has_bequest": climber.bequest_id == run_id,
        "brought": brought if not entry.is_endless else None,
        "pages": Meeting.objects.filter(run=run_id).count(),
    }


@register.simple_tag
def looks_in(run_id: UUID) -> dict[str, dict[str, str]]:
    """What the owner of a run wears now, for its canvas."""
    climber = Climber.objects.filter(user__runs=run_id).first() or Climber()
    return {slot: {"id": it.id, "light": it.light} for slot, it in looks.worn(climber).items()}
