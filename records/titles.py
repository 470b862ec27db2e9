"""Titles: any app registers their texts and grants them, and a user wears one."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from accounts.models import User
from records.models import Award, Season

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Title:
    name: "StrOrPromise"
    how: "StrOrPromise"  # it is earned


TITLES: dict[str, Title] = {}


def register(key: str, name: "StrOrPromise", how: "StrOrPromise") -> None:
    """Keys are stored, look like `tower.first_light`, and have no colon."""
    TITLES[key] = Title(name, how)


def grant(user_id: int, key: str, season: Season | None = None) -> bool:
    """Once, or once a season, whose name then follows the title's. True if it is new."""
    if key not in TITLES:
        raise KeyError(key)
    return Award.objects.get_or_create(user_id=user_id, key=key, season=season)[1]


def earned_by(user: User) -> list[tuple[Award, Title]]:
    """Newest first."""
    awards = user.awards.select_related("season").order_by("-pk")
    return [(award, TITLES[award.key]) for award in awards if award.key in TITLES]


def wear(user: User, award: Award | None) -> None:
    user.title = award.code if award else ""
    user.save(update_fields=["title"])


def text_of(code: str) -> str:
    """Of `User.title` or `Award.code`. A title whose game is no longer installed has none."""
    key, _colon, season = code.partition(":")
    if key not in TITLES:
        return ""
    return f"{TITLES[key].name} · {season}" if season else str(TITLES[key].name)
