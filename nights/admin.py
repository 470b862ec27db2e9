"""Hosts change nights on the site's own pages. Here staff can look, cancel and delete."""

from contextlib import suppress

from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.admin_base import ViewOnly
from lobby.display import admin_columns as columns
from nights import services
from nights.models import Night, SignUp


@admin.register(Night)
class NightAdmin(ViewOnly):
    may_be_deleted = True
    view_on_site = True
    list_display = ("title", columns.game, "starts_at", "seats", "host", "state")
    fields = (
        *list_display,
        "note",
        columns.column("options", _("Cards and rules"), columns.as_code),
        "room",
    )
    list_filter = ("state",)
    list_select_related = ("host",)
    search_fields = ("title", "code")
    ordering = ("-starts_at",)
    actions = ("cancel",)

    def has_cancel_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("nights.change_night")

    @admin.action(description=_("Cancel the selected game nights"), permissions=["cancel"])
    def cancel(self, request: HttpRequest, selected: QuerySet[Night]) -> None:
        for night in selected:
            with suppress(ValidationError):  # it has begun, or is off already
                services.cancel(night)


@admin.register(SignUp)
class SignUpAdmin(ViewOnly):
    may_be_deleted = True
    list_display = fields = ("night", "user", "at", "came")
    list_select_related = ("night", "user")
    ordering = ("-pk",)
