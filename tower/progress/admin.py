"""Only the services write these. Staff play too, so nothing here tells of an open daily."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from tower import access
from tower.admin import Kept
from tower.progress import models


class Personal(Kept):
    list_select_related = ("user",)
    search_fields = ("user__name",)


@admin.register(models.Climber)
class ClimberAdmin(Personal):
    list_display = fields = ("user", "crystals", "talents", "lantern", "companion")


@admin.register(models.Line)
class LineAdmin(Personal):
    list_display = fields = ("at", "user", "amount", "balance", "reason", "bought")


@admin.register(models.Entry)
class EntryAdmin(Personal):
    list_display = fields = ("ended_at", "user", "kind", "ending", "floor", "score", "crystals")


@admin.register(models.Heirloom)
class HeirloomAdmin(Personal):
    list_display = fields = ("user", "shelf", "item", "kept_at")


@admin.register(models.Feat)
class FeatAdmin(Personal):
    list_display = fields = ("key", "user", "at")


@admin.register(models.Meeting)
class MeetingAdmin(Personal):
    list_display = fields = ("subject", "user", "at")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(~access.is_sealed("run__"))


@admin.register(models.Preview)
class PreviewAdmin(Kept):
    fields = ("run", "language")
