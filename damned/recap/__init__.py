"""The recap of a finished game: as pictures, as their text, and as HTML."""

from functools import partial

from django.utils.translation import gettext_lazy as _

from damned.recap import build, paging, plain
from damned.recap.content import RecapPage
from lobby.games import Fragment, Page, Story

STYLES = {"night": _("Night"), "paper": _("Paper, for printing")}


def pages(story: Story, style: str) -> list[Page]:
    contents = paging.pages(build.recap(story), story.hall)
    return [Page(page.title, plain.text(page), partial(_draw, page, style)) for page in contents]


def document(story: Story) -> Fragment:
    return Fragment("damned/recap/document.html", build.recap(story))


def _draw(page: RecapPage, style: str) -> bytes:
    # Imported here, so that a process that only lists pages never loads Pillow.
    from damned.recap.pictures import paint

    return paint(page, style).png()
