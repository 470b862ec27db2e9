from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from tower.models import Kind, Result
from tower.progress.models import Entry

ENDINGS = {
    "victory": pgettext_lazy("tower", "Victory"),
    "retired": pgettext_lazy("tower", "Retired"),
    "death": pgettext_lazy("tower", "Fallen"),
}
ENDLESS = pgettext_lazy("kind of run", "Endless")
GEAR_KINDS = {
    "weapon": pgettext_lazy("kind of gear", "Weapons"),
    "body": pgettext_lazy("kind of gear", "Body gear"),
    "accessory": pgettext_lazy("kind of gear", "Accessories"),
}
CHAPTERS = {
    "monsters": gettext_lazy("Monsters"),
    "bosses": gettext_lazy("Bosses"),
    "elite_affixes": gettext_lazy("Elite affixes"),
    "runes": gettext_lazy("Runes"),
    "affixes": gettext_lazy("Gear affixes"),
    "reactions": gettext_lazy("Reactions"),
}


def circumstances(run: Entry | Result, kind: str) -> list[str]:
    """How far a run went, and what set it apart."""
    facts = [_("Floor %(floor)s") % {"floor": run.floor} if run.floor else _("In the camp")]
    if run.nightmare:
        facts.append(_("Nightmare %(level)s") % {"level": run.nightmare})
    if kind != Kind.PLAIN:
        facts.append(str(Kind(kind).label))
    if run.is_endless:
        facts.append(str(ENDLESS))
    return facts
