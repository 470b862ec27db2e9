"""The login throttle's page. Its library brings pages of its own, but no Chinese."""

from typing import Any

from axes.models import AccessAttempt
from django.apps import apps
from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop

from accounts.admin_base import ViewOnly

LIBRARY_TEXTS = (
    gettext_noop("access attempt"),
    gettext_noop("access attempts"),
    gettext_noop("Attempt Time"),
    gettext_noop("Failed Logins"),
    gettext_noop("IP Address"),
    gettext_noop("Username"),
)
apps.get_app_config("axes").verbose_name = _("Login throttle")


@admin.register(AccessAttempt)
class AttemptAdmin(ViewOnly):
    """Deleting a row lets its name try again at once."""

    list_display = fields = ("username", "ip_address", "attempt_time", "failures_since_start")
    may_be_deleted = True
    list_display_links = None
    search_fields = ("username", "ip_address")

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        return [row.username for row in objs], {self.opts.verbose_name_plural: len(objs)}, set(), []
