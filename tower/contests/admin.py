"""Admin pages of dailies and boards. Staff play too, so none shows or filters by a seed."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.views.helpers import showing_refusals, signed_in
from lobby.display.admin_columns import as_code, column
from moderation import actions, ranks
from moderation.admin.pages import act
from moderation.models import Action, Kind
from tower.admin import CLASS, RUN, DependentAdmin, PerUserAdmin
from tower.contests import entries
from tower.contests.models import Attempt, Daily, Entry, Plan, Scouting, Standing

MUTATORS = column("mutators", _("mutators"), as_code)


@admin.register(Daily)
class DailyAdmin(DependentAdmin):
    list_display = ("day", "title", CLASS, "nightmare", MUTATORS, "season", "settled_at")
    fields = (*list_display, "edition", "was_missed")
    list_select_related = ("season",)
    ordering = ("-day",)


@admin.register(Plan)
class PlanAdmin(DependentAdmin):
    list_display = ("first_day", "is_weekly", "last_day", "title", "host")
    fields = (*list_display, CLASS, "nightmare", MUTATORS, "skipped")
    list_select_related = ("host",)
    ordering = ("-first_day",)


@admin.register(Scouting)
class ScoutingAdmin(DependentAdmin):
    list_display = fields = ("day", "user")
    list_select_related = ("user",)


@admin.register(Attempt)
class AttemptAdmin(PerUserAdmin):
    list_display = fields = ("daily", "user", "is_first", "is_ranked", "streak")
    list_select_related = ("daily", "user")
    ordering = ("-daily",)


@admin.register(Entry)
class EntryAdmin(PerUserAdmin):
    list_display = ("ended_at", "user", "score", "daily", "place", "verdict", "struck_at")
    fields = (*list_display, RUN, CLASS, "nightmare", "floor", "edition")
    list_select_related = ("user", "daily")
    list_filter = ("verdict",)
    ordering = ("-ended_at",)
    actions = ("strike", "restore")

    def lookup_allowed(self, lookup: str, value: str, request: object = None) -> bool:
        return lookup == "verdict__exact"

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("contests.change_entry")

    @admin.action(description=_("Take off the boards"), permissions=["moderate"])
    def strike(self, request: HttpRequest, chosen: QuerySet[Entry]) -> None:
        for entry in chosen:
            act(request, Kind.STRIKE, entry.user, run_id=entry.pk)

    @admin.action(description=_("Put back on the boards"), permissions=["moderate"])
    def restore(self, request: HttpRequest, chosen: QuerySet[Entry]) -> None:
        for entry in chosen:
            if strike := Action.objects.filter(run_id=entry.pk, undone_at=None).first():
                with showing_refusals(request):
                    actions.undo(signed_in(request), strike)
            elif ranks.may_act(signed_in(request), Kind.STRIKE, entry.user):  # not in the log
                entries.restore(entry.pk)
                self.log_change(request, entry, str(_("Put back on the boards")))


@admin.register(Standing)
class StandingAdmin(PerUserAdmin):
    list_display = fields = (
        column("board", pgettext_lazy("tower", "board"), as_code),
        "user",
        "score",
        "ended_at",
    )
