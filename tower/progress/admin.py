"""Admin pages of players' progress. Staff play too, so none reveals an open daily."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from lobby.display.admin_columns import as_code, at, column, user
from tower import access
from tower.admin import ENDING, PerUserAdmin
from tower.progress import models


@admin.register(models.Climber)
class ClimberAdmin(PerUserAdmin):
    list_display = fields = (
        user,
        "crystals",
        column("talents", _("Talents"), as_code),
        column("lantern", _("lantern"), as_code),
        column("companion", _("companion"), as_code),
    )


@admin.register(models.Line)
class LineAdmin(PerUserAdmin):
    list_display = fields = (
        at,
        user,
        "amount",
        "balance",
        column("reason", _("Reason"), lambda code: models.Reason(code).label),
        column("bought", _("what was bought"), as_code),
    )


@admin.register(models.Entry)
class EntryAdmin(PerUserAdmin):
    list_display = fields = ("ended_at", user, "kind", ENDING, "floor", "score", "crystals")


@admin.register(models.Heirloom)
class HeirloomAdmin(PerUserAdmin):
    list_display = fields = (
        user,
        column("shelf", _("shelf")),
        column("item", _("heirloom"), as_code),
        column("kept_at", _("when")),
    )


@admin.register(models.Feat)
class FeatAdmin(PerUserAdmin):
    list_display = fields = (column("key", _("achievement"), as_code), user, at)


@admin.register(models.Meeting)
class MeetingAdmin(PerUserAdmin):
    list_display = fields = (column("subject", _("page of lore"), as_code), user, at)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(~access.is_sealed("run__"))
