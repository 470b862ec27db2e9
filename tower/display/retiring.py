"""The question that is asked before retiring: what the player would keep and forfeit."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec.structs import replace

from tower import rules
from tower.models import Kind
from tower.rules import Book
from tower.rules.packs.book import tuned
from tower.rules.results import earnings
from tower.rules.state import Run


def question(book: Book, run: Run, kind: str) -> str:
    return "\n".join(_sentences(book, run, kind))


def _sentences(book: Book, run: Run, kind: str) -> Iterator[str]:
    here = replace(run, ending="retired")
    on_a_landing = replace(here, level=replace(run.level, place="landing"))
    score = rules.score(here)
    yield _("Retire? This ends the run for good, with a score of %(score)s.") % {"score": score}
    if kind == Kind.SEEDED:
        yield _("A run on a chosen seed is unranked and earns nothing.")
        return
    paid, in_full = earnings.crystals(book, here), earnings.crystals(book, on_a_landing)
    pay = ngettext("You get %(paid)s soul crystal.", "You get %(paid)s soul crystals.", paid)
    yield pay % {"paid": paid}
    if (lost := in_full - paid) > 0:
        yield _("You forfeit %(lost)s, which retiring on a landing would pay.") % {"lost": lost}
    if kind == Kind.DAILY and not run.endless:
        yield _("Only your first attempt of the day is ranked.")
    elif earnings.heirloom_choices(book, here):
        yield _("You may keep one worn item as an heirloom.")
    elif not run.endless:
        floor = tuned(book, run.options, "heirloom_floor", run.floor, run.hero.level, 0)
        yield _(
            "You forfeit a new heirloom: that takes a victory, "
            "or retiring on a landing after floor %(floor)s or later."
        ) % {"floor": floor}
    if run.options.heirloom and not run.endless:
        yield _("The heirloom that you brought comes home.")
