"""Staff play too, so nothing here shows a run's seed, secret, state or journal."""

from django.contrib import admin
from django.http import HttpRequest

from lobby.admin import ViewOnly
from tower.models import Run


@admin.register(Run)
class RunAdmin(ViewOnly):
    fields = ("started_at", "user", "edition", "number", "ended_at")
    list_display = (*fields, "result__ending", "result__floor", "result__score")
    list_select_related = ("user", "edition", "result")
    search_fields = ("user__name",)
    ordering = ("-started_at",)

    def has_delete_permission(self, request: HttpRequest, obj: Run | None = None) -> bool:
        """Without it, nobody could delete a user who has climbed."""
        return request.user.has_perm("tower.delete_run")

    def lookup_allowed(self, lookup: str, value: str, request: object = None) -> bool:
        """Django would let an address filter by any column, and so find a seed by halving."""
        return False
