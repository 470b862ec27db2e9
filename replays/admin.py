from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from lobby.admin import ViewOnly
from lobby.admin_columns import as_code, column
from replays.models import Preview


@admin.register(Preview)
class PreviewAdmin(ViewOnly):
    """A deleted one is drawn again when it is next asked for."""

    list_display = fields = ("match", column("language", _("language"), as_code))
    list_select_related = ("match",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Preview]:
        return Preview.objects.defer("png", "match__snapshot")

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("replays.delete_preview")
