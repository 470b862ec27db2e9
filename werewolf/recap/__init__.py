"""The vote chart and the final recap: as pictures, as their text, and as HTML."""

from functools import partial

from django.utils.translation import gettext_lazy as _

from lobby.games import Fragment, Page, Story
from werewolf.recap import chronicle, paging, plain, votes
from werewolf.recap.content import Leaf, Overview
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
        leaves = paging.chart_leaves(votes.chart(story), story.hall)
    else:
        leaves = paging.recap_leaves(chronicle.recap(story), story.hall)
    return [Page(leaf.title, plain.text(leaf), partial(_draw, leaf, style)) for leaf in leaves]


def document(story: Story) -> Fragment:
    return Fragment("werewolf/recap/document.html", chronicle.recap(story))


def _draw(leaf: Leaf, style: str) -> bytes:
    # Imported here, so that a process that only lists pages never loads Pillow.
    from werewolf.recap.styles import PAINTERS

    return PAINTERS[style]().paint(leaf).png(full_colour=isinstance(leaf.body, Overview))
