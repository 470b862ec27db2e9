"""A picture's content as plain text."""

from collections.abc import Iterator

from damned.recap.content import Escape, Fate, Overview, RecapPage, Routes, Turns
from lobby.display.plain_text import aside, pair


def text(page: RecapPage) -> str:
    if isinstance(page.body, Overview):
        return "\n".join(_overview(page.body))
    if isinstance(page.body, Routes):
        return "\n".join(_routes(page.body))
    return "\n\n".join("\n".join(_section(section)) for section in page.body)


def _overview(overview: Overview) -> Iterator[str]:
    yield from (overview.ending, overview.summary)
    for fate in overview.fates:
        yield pair(_who(fate), " · ".join([fate.end] + [overview.won] * fate.won))


def _routes(routes: Routes) -> Iterator[str]:
    yield routes.title
    for journey in routes.journeys:
        yield from ("", _who(journey.fate))
        yield from (f"{stop.round}. {pair(stop.place, stop.told)}" for stop in journey.stops)


def _section(section: Turns | Escape) -> Iterator[str]:
    yield section.title
    for point in section.points:
        yield pair(" · ".join(filter(None, (point.when, point.title))), point.sentence.text)
    if isinstance(section, Escape):
        yield from ("", section.deductions_title, section.deductions_caption)
        yield from (deduction.label for deduction in section.deductions)


def _who(fate: Fate) -> str:
    return aside(fate.person.label, fate.person.role_name)
