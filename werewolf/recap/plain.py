"""A picture's content as plain text."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from werewolf.recap.content import Chart, Deed, Leaf, Note, Overview, Person, Section, label_of


def text(leaf: Leaf) -> str:
    if isinstance(leaf.body, Chart):
        return "\n".join(_chart(leaf.body))
    if isinstance(leaf.body, Overview):
        return "\n".join(_overview(leaf.body))
    return "\n\n".join("\n".join(_section(section)) for section in leaf.body)


def _chart(chart: Chart) -> Iterator[str]:
    yield from (chart.title, chart.verdict.text)
    for pile in chart.piles + chart.apart:
        voters = (f"{ballot.voter.label} {ballot.weight}".strip() for ballot in pile.ballots)
        yield _pair(_aside(label_of(pile.target), pile.amount), _listed(voters))
    yield from (note.text for note in chart.footnotes)


def _overview(overview: Overview) -> Iterator[str]:
    yield from (overview.ending, overview.summary)
    for fate in overview.fates:
        honours = [honour.text for honour in fate.honours] + [overview.won] * fate.won
        facts = (fate.camp_name, fate.when, fate.end, *honours)
        yield _pair(_who(fate.person), " · ".join(filter(None, facts)))


def _section(section: Section) -> Iterator[str]:
    yield section.title
    yield from (note.text for note in section.opening)
    yield from map(_deed, section.deeds)
    if section.piles:
        yield _listed(_aside(label_of(pile.target), pile.amount) for pile in section.piles)
    yield from (note.text for note in section.closing)


def _deed(deed: Deed) -> str:
    done = " → ".join(filter(None, (deed.verb, _listed(map(_who, deed.targets)))))
    return _pair(_who(deed.actor), " · ".join(filter(None, (done, deed.result))))


def _who(subject: Person | Note) -> str:
    return _aside(subject.label, subject.role) if isinstance(subject, Person) else subject.text


def _aside(subject: str, aside: str) -> str:
    return _("%(subject)s (%(aside)s)") % {"subject": subject, "aside": aside}


def _pair(subject: str, facts: str) -> str:
    return _("%(subject)s: %(facts)s") % {"subject": subject, "facts": facts}


def _listed(items: Iterator[str]) -> str:
    return pgettext("between names", ", ").join(items)
