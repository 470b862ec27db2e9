"""Where a game asks for ratings, or adds its own section of the profile and tab of the boards."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from django.http import HttpRequest

from accounts.models import User
from lobby.games import GAMES
from records import table_titles
from records.elo import Endings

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


@dataclass(frozen=True, kw_only=True)
class Rated:
    """How the matches of a game with rooms are rated. Both of the first two get the final state."""

    slug: str
    board: Callable[[Any], str]  # matches with the same text share a bias
    endings: Callable[[Any], Endings]  # a seat's team is that of the first one that it wins by
    board_name: Callable[[str], str]


RATED: dict[str, Rated] = {}
SECTIONS: dict[str, Section] = {}
TABS: dict[str, Tab] = {}


def add_section(section: Section) -> None:
    SECTIONS[section.slug] = section


def add_tab(tab: Tab) -> None:
    TABS[tab.slug] = tab


def add_rated(rated: Rated) -> None:
    RATED[rated.slug] = rated
    table_titles.register_for(GAMES[rated.slug])
