"""The recap of a finished game: as pictures, as their text, and as HTML."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from damned.display.reveal import reveal
from lobby.games import Fragment, Page, Story

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

STYLES: Mapping[str, "StrOrPromise"] = {"night": _("Night")}


def pages(story: Story, style: str) -> list[Page]:
    return []


def document(story: Story) -> Fragment:
    return reveal(story.final_view, story.faces)
