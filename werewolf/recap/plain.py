"""A picture's content as plain text."""

from collections.abc import Iterator

from lobby.display.plain_text import aside, listed, pair
from werewolf.recap.content import (
    ActionRow,
    Chart,
    Note,
    Overview,
    Person,
    RecapPage,
    Section,
    label_of,
)


def text(page: RecapPage) -> str:
    if isinstance(page.body, Chart):
        return "\n".join(_chart(page.body))
    if isinstance(page.body, Overview):
        return "\n".join(_overview(page.body))
    return "\n\n".join("\n".join(_section(section)) for section in page.body)


def _chart(chart: Chart) -> Iterator[str]:
    yield from (chart.title, chart.verdict.text)
    for pile in chart.piles + chart.apart:
        voters = (f"{ballot.voter.label} {ballot.weight}".strip() for ballot in pile.ballots)
        yield pair(aside(label_of(pile.target), pile.amount), listed(voters))
    yield from (note.text for note in chart.footnotes)


def _overview(overview: Overview) -> Iterator[str]:
    yield from (overview.ending, overview.summary)
    for fate in overview.fates:
        honours = [honour.text for honour in fate.honours] + [overview.won] * fate.won
        facts = (fate.camp_name, fate.when, fate.end, *honours)
        yield pair(_who(fate.person), " · ".join(filter(None, facts)))


def _section(section: Section) -> Iterator[str]:
    yield section.title
    yield from (note.text for note in section.opening)
    yield from map(_action, section.actions)
    if section.piles:
        yield listed(aside(label_of(pile.target), pile.amount) for pile in section.piles)
    yield from (note.text for note in section.closing)


def _action(action: ActionRow) -> str:
    done = " → ".join(filter(None, (action.verb, listed(map(_who, action.targets)))))
    return pair(_who(action.actor), " · ".join(filter(None, (done, action.result))))


def _who(subject: Person | Note) -> str:
    return aside(subject.label, subject.role) if isinstance(subject, Person) else subject.text
