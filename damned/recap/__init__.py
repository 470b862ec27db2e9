"""The recap of a finished game: as pictures, as their text, and as HTML."""

from functools import partial

from django.utils.translation import gettext_lazy as _

from damned.recap import chronicle, paging, plain
from damned.recap.content import Leaf
from lobby.games import Fragment, Page, Story

STYLES = {"night": _("Night"), "paper": _("Paper, for printing")}


def pages(story: Story, style: str) -> list[Page]:
    leaves = paging.leaves(chronicle.recap(story), story.hall)
    return [Page(leaf.title, plain.text(leaf), partial(_draw, leaf, style)) for leaf in leaves]


def document(story: Story) -> Fragment:
    return Fragment("damned/recap/document.html", chronicle.recap(story))


def _draw(leaf: Leaf, style: str) -> bytes:
    # Imported here, so that a process that only lists pages never loads Pillow.
    from damned.recap.pictures import paint

    return paint(leaf, style).png()
