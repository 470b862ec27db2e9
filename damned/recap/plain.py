"""A picture's content as plain text."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from damned.recap.content import Escape, Fate, Leaf, Overview, Routes, Turns


def text(leaf: Leaf) -> str:
    if isinstance(leaf.body, Overview):
        return "\n".join(_overview(leaf.body))
    if isinstance(leaf.body, Routes):
        return "\n".join(_routes(leaf.body))
    return "\n\n".join("\n".join(_section(section)) for section in leaf.body)


def aside(subject: str, remark: str) -> str:
    return _("%(subject)s (%(aside)s)") % {"subject": subject, "aside": remark}


def _overview(overview: Overview) -> Iterator[str]:
    yield from (overview.ending, overview.summary)
    for fate in overview.fates:
        yield _pair(_who(fate), " · ".join([fate.end] + [overview.won] * fate.won))


def _routes(routes: Routes) -> Iterator[str]:
    yield routes.title
    for journey in routes.journeys:
        yield from ("", _who(journey.fate))
        yield from (f"{stop.round}. {_pair(stop.place, stop.told)}" for stop in journey.stops)


def _section(section: Turns | Escape) -> Iterator[str]:
    yield section.title
    for point in section.points:
        yield _pair(" · ".join(filter(None, (point.when, point.title))), point.sentence.text)
    if isinstance(section, Escape):
        yield from ("", section.deductions_title, section.deductions_caption)
        yield from (deduction.label for deduction in section.deductions)


def _who(fate: Fate) -> str:
    return aside(fate.person.label, fate.person.role_name)


def _pair(subject: str, facts: str) -> str:
    return _("%(subject)s: %(facts)s") % {"subject": subject, "facts": facts}
