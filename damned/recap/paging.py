"""Divides a recap into pictures by counting, so that it needs no font."""

from itertools import pairwise
from math import ceil

from django.utils.translation import gettext as _
from msgspec.structs import replace

from damned.recap.content import Body, Recap, RecapPage
from lobby.display.recap_pages import numbered_pages

JOURNEYS_PER_PAGE = 4
POINTS_PER_PAGE = 8  # about a phone's screen


def pages(recap: Recap, hall: str = "") -> list[RecapPage]:
    turns, escape, routes = recap.turns, recap.escape, recap.routes
    bodies: list[tuple[str, Body]] = [(recap.overview.ending, recap.overview)]
    if len(turns.points + escape.points) <= POINTS_PER_PAGE:
        bodies.append((turns.title, (turns, escape)))
    else:
        bodies += [(turns.title, (turns,)), (escape.title, (escape,))]

    players = len(routes.journeys)
    parts = ceil(players / JOURNEYS_PER_PAGE)
    for start, end in pairwise(ceil(players * part / parts) for part in range(parts + 1)):
        seats = _("Routes of seats %(first)d to %(last)d") % {"first": start + 1, "last": end}
        title = seats if parts > 1 else routes.title
        bodies.append((title, replace(routes, title=title, journeys=routes.journeys[start:end])))
    return numbered_pages(bodies, _("Damned · Game recap"), hall or _("Duskhall"))
