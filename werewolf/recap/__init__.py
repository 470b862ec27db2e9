"""The vote chart and the final recap: as pictures, as their text, and as HTML."""

from functools import partial

from django.utils.translation import gettext_lazy as _

from lobby.games import Fragment, Page, Story
from werewolf.recap import build, paging, plain, votes
from werewolf.recap.content import Overview, RecapPage
from werewolf.rules.events import Counted

STYLES = {
    "dark": _("Dark gold"),
    "paper": _("Parchment file"),
    "light": _("Light ticket"),
    "classic": _("Classic table"),
}


def pages(story: Story, style: str) -> list[Page]:
    """The chart of a story that ends in a count, or else the recap of a finished game."""
    if isinstance(story.events[-1], Counted):
        contents = paging.chart_pages(votes.chart(story), story.hall)
    else:
        contents = paging.recap_pages(build.recap(story), story.hall)
    return [Page(page.title, plain.text(page), partial(_draw, page, style)) for page in contents]


def document(story: Story) -> Fragment:
    return Fragment("werewolf/recap/document.html", build.recap(story))


def _draw(page: RecapPage, style: str) -> bytes:
    # Imported here, so that a process that only lists pages never loads Pillow.
    from werewolf.recap.styles import PAINTERS

    return PAINTERS[style]().paint(page).png(full_colour=isinstance(page.body, Overview))
