"""Where a game adds its section of the profile and its tab of the leaderboards."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from django.http import HttpRequest

from accounts.models import User

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True, kw_only=True)
class Section:
    """The profile gives it a sheet of full width and an <h2>.

    Its template gets `owner`, `is_own` and what `context(request, owner)` gives. If that is None,
    the owner has not played, and the section is left out.
    """

    slug: str
    title: "StrOrPromise"
    template: str
    context: Callable[[HttpRequest, User], Mapping[str, Any] | None]
    stylesheet: str = ""  # a static path


@dataclass(frozen=True, kw_only=True)
class Tab:
    """A game's own page of boards. It extends records/boards_page.html, with `tab` = this slug."""

    slug: str
    title: "StrOrPromise"
    url_name: str


SECTIONS: dict[str, Section] = {}
TABS: dict[str, Tab] = {}


def add_section(section: Section) -> None:
    SECTIONS[section.slug] = section


def add_tab(tab: Tab) -> None:
    TABS[tab.slug] = tab
