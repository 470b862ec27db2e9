"""A person's finished matches, narrowed down and paged."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cache
from typing import Any
from unicodedata import normalize
from zoneinfo import ZoneInfo, available_timezones

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.names import clean_name, name_key
from lobby.display.faces import player_faces
from lobby.games import GAMES, Face, Game
from lobby.models import DEALT_A_BOT, Player

MATCHES_PER_PAGE = 20
MATCHES_FOR_SUGGESTIONS = 20
YEARS = range(2000, 3000)
ANY = ("", pgettext_lazy("filter", "Any"))
DRAW = Q(match__ending="draw")
RESULTS = {
    "won": Q(won=True, was_replaced=False, walked_out=False),
    "lost": (Q(won=False, was_replaced=False, removed_by=None) & ~DRAW) | Q(walked_out=True),
    "drawn": Q(was_replaced=False) & DRAW,
    "replaced": Q(was_replaced=True),
}
_zones = cache(available_timezones)


def _by_game(words: Callable[[Game], Mapping[str, Any]]) -> Callable[[], list[Any]]:
    return lambda: [ANY, *((game.title, list(words(game).items())) for game in GAMES.values())]


class Day(forms.DateField):
    widget = forms.DateInput(attrs={"type": "date"})

    def to_python(self, value: Any) -> date | None:
        day = super().to_python(normalize("NFKC", value or "").strip())
        if day and day.year not in YEARS:
            raise ValidationError(self.error_messages["invalid"])
        return day


class Filters(forms.Form):
    game = forms.ChoiceField(
        label=pgettext_lazy("filter", "Game"),
        choices=lambda: [ANY, *((slug, game.title) for slug, game in GAMES.items())],
    )
    result = forms.ChoiceField(
        label=pgettext_lazy("filter", "Result"),
        choices=[
            ANY,
            ("won", _("Won")),
            ("lost", _("Lost")),
            ("drawn", _("Drawn")),
            ("replaced", _("Replaced")),
        ],
    )
    role = forms.ChoiceField(
        label=pgettext_lazy("filter", "Role"), choices=_by_game(lambda game: game.roles)
    )
    camp = forms.ChoiceField(
        label=pgettext_lazy("filter", "Camp"), choices=_by_game(lambda game: game.camps)
    )
    bots = forms.ChoiceField(
        label=pgettext_lazy("filter", "Bots"),
        choices=[
            ANY,
            ("no", pgettext_lazy("filter", "People only")),
            ("yes", pgettext_lazy("filter", "With bots")),
        ],
    )
    fellow = forms.CharField(
        label=_("Played with"),
        max_length=100,
        widget=forms.TextInput(attrs={"list": "fellows", "autocomplete": "off"}),
    )
    since = Day(label=pgettext_lazy("filter", "From"))
    until = Day(label=pgettext_lazy("filter", "To"))
    zone = forms.CharField(widget=forms.HiddenInput)  # the reader's, in which the times are shown

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        for field in self.fields.values():
            field.required = False

    def add_prefix(self, field_name: str) -> str:
        return "with" if field_name == "fellow" else field_name

    def clean_fellow(self) -> str:
        return clean_name(name) if (name := self.cleaned_data["fellow"]) else ""

    def clean(self) -> None:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and since > until:
            self.add_error("until", gettext("The last day comes before the first."))

    @property
    def in_use(self) -> int:
        return sum(bool(field.data) for field in self.visible_fields())

    def plays_of(self, user: User) -> QuerySet[Player]:
        plays = finished_plays(user)
        if not self.is_valid():
            return plays.none()
        asked = self.cleaned_data
        exact = {"match__game": asked["game"], "role": asked["role"], "camp": asked["camp"]}
        plays = plays.filter(
            RESULTS.get(asked["result"], Q()), **{key: it for key, it in exact.items() if it}
        )
        if asked["bots"]:
            has_bots = Exists(Player.objects.filter(DEALT_A_BOT, match=OuterRef("match")))
            plays = plays.filter(has_bots if asked["bots"] == "yes" else ~has_bots)
        if name := asked["fellow"]:
            named = User.objects.filter(Q(username=name_key(name)) | Q(name__iexact=name))
            theirs = Player.objects.filter(user__in=named.exclude(pk=user.pk))
            plays = plays.filter(match__in=theirs.values("match"))
        if asked["since"]:
            plays = plays.filter(match__started_at__gte=self._midnight(asked["since"]))
        if asked["until"]:
            plays = plays.filter(
                match__started_at__lt=self._midnight(asked["until"] + timedelta(days=1))
            )
        return plays

    def _midnight(self, day: date) -> datetime:
        zone = self.cleaned_data["zone"]
        known = ZoneInfo(zone) if zone in _zones() else timezone.get_current_timezone()
        return datetime.combine(day, time(), known)


@dataclass(frozen=True)
class Row:
    play: Player
    faces: tuple[Face, ...]

    @property
    def game(self) -> Game:
        return GAMES[self.play.match.game]

    @property
    def role(self) -> Any:
        return self.game.roles[self.play.role]

    @property
    def portrait(self) -> str:
        return self.game.portrait(self.play.role)

    @property
    def ending(self) -> Any:
        return self.game.endings[self.play.match.ending]

    @property
    def bots(self) -> int:
        return sum(face.is_automated for face in self.faces)

    @property
    def fellows(self) -> list[Face]:
        return [face for face in self.faces if not face.bot and face.seat != self.play.seat]


def finished_plays(user: User) -> QuerySet[Player]:
    """The last dealt first, which an index gives without sorting a long history."""
    return user.plays.filter(match__ended_at__isnull=False).order_by("-pk")


def page_of(plays: QuerySet[Player], number: int) -> tuple[list[Row], bool]:
    """Its rows, and whether there are older ones. Nothing is counted."""
    first = (number - 1) * MATCHES_PER_PAGE
    with_match = plays.select_related("match", "match__share").defer("match__snapshot")
    found = list(with_match[first : first + MATCHES_PER_PAGE + 1])
    shown = found[:MATCHES_PER_PAGE]
    tables = tables_of([play.match_id for play in shown])
    rows = [Row(play, player_faces(tables[play.match_id])) for play in shown]
    return rows, len(found) > len(shown)


def tables_of(matches: Any) -> dict[Any, list[Player]]:
    tables = defaultdict(list)
    for player in Player.objects.filter(match__in=matches).select_related("user").order_by("pk"):
        tables[player.match_id].append(player)
    return tables


def recent_fellows(user: User) -> list[str]:
    latest = list(finished_plays(user).values_list("match", flat=True)[:MATCHES_FOR_SUGGESTIONS])
    others = User.objects.filter(plays__match__in=latest).exclude(pk=user.pk)
    return sorted(set(others.values_list("name", flat=True)), key=name_key)
