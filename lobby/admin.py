"""Staff play too, so nothing here shows a match's state, journal, timers or chat."""

from copy import deepcopy
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.forms import ModelForm, modelform_factory
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.admin_base import HallAdmin, ViewOnly
from lobby.display import admin_columns as columns
from lobby.games import GAMES, SOLO_GAMES
from lobby.models import GameDefaults, Match, Share


class RoomAdmin(ViewOnly):
    """`moderation` adds closing, and registers it."""

    list_display = fields = ("code", columns.game, "host", "is_public", "opened_at", "closed_at")
    list_select_related = ("host",)
    search_fields = ("code",)
    ordering = ("-opened_at",)


@admin.register(Match)
class MatchAdmin(ViewOnly):
    list_display: Any = (
        "started_at",
        columns.game,
        "room",
        "ended_at",
        columns.ending,
        "is_public",
    )
    fields = list_display
    list_select_related = ("room",)
    ordering = ("-started_at",)


@admin.register(Share)
class ShareAdmin(ViewOnly):
    """Deleting one makes its match private again."""

    list_display = fields = ("match", "by", "at")
    list_select_related = ("match", "by")
    ordering = ("-at",)
    may_be_deleted = True


@admin.register(GameDefaults)
class GameDefaultsAdmin(HallAdmin):
    """One row for each game, edited with the form that its rooms use."""

    actions = None
    list_display = ("__str__", "is_on")

    @admin.display(description=_("can be played"), boolean=True)
    def is_on(self, settings: GameDefaults) -> bool:
        return not settings.is_off

    def get_queryset(self, request: HttpRequest) -> QuerySet[GameDefaults]:
        slugs = [*GAMES, *SOLO_GAMES]
        GameDefaults.objects.bulk_create(
            (GameDefaults(game=slug) for slug in slugs), ignore_conflicts=True
        )
        return GameDefaults.objects.filter(game__in=slugs).order_by("game")

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **options: Any
    ) -> Any:
        fields = deepcopy(GAMES[obj.game].options_form.base_fields) if obj.game in GAMES else {}
        shown = {name: field for name, field in fields.items() if not field.widget.is_hidden}
        for name, field in shown.items():
            field.initial = obj.options.get(name, field.initial)
        form = type("OptionsForm", (ModelForm,), shown)
        return modelform_factory(GameDefaults, form, fields=["is_off"])

    def save_model(self, request: HttpRequest, obj: GameDefaults, form: Any, change: bool) -> None:
        obj.options = {name: form.cleaned_data[name] for name in form.declared_fields}
        obj.save()

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
