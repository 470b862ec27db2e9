"""The admin pages of runs. Staff play too, so none shows a seed, secret, state or journal."""

from typing import Any, ClassVar

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.admin_base import ViewOnly
from lobby.display.admin_columns import among, as_code, at, column
from tower.models import Edition, Result, Run, Step
from tower.progress.wording import ENDINGS

RUN = column("run", pgettext_lazy("tower", "run"), str)
CLASS = column("archetype", pgettext_lazy("tower", "class"), as_code)
ENDING = column("ending", _("ending"), among(ENDINGS))


class DependentAdmin(ViewOnly):
    """For rows that can be deleted only along with their run or their user."""

    show_full_result_count = False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Django asks this of every row that a deletion elsewhere would take along."""
        route = request.resolver_match.url_name if request.resolver_match else None
        return not (route or "").startswith(f"{self.opts.app_label}_{self.opts.model_name}_")


class PerUserAdmin(DependentAdmin):
    list_select_related: ClassVar[tuple[str, ...]] = ("user",)
    search_fields = ("user__name",)


@admin.register(Run)
class RunAdmin(PerUserAdmin):
    fields = ("started_at", "user", "kind", "edition", "number", "ended_at", "is_shared")
    list_display = (
        *fields,
        column("result__ending", _("ending"), among(ENDINGS)),
        column("result__floor", pgettext_lazy("tower", "floor")),
        column("result__score", pgettext_lazy("tower", "score")),
    )
    list_select_related = ("user", "edition", "result", "share")
    ordering = ("-started_at",)

    @admin.display(description=pgettext_lazy("tower", "shared"), boolean=True, ordering="share")
    def is_shared(self, run: Run) -> bool:
        return hasattr(run, "share")

    def has_delete_permission(self, request: HttpRequest, obj: Run | None = None) -> bool:
        """Without it, nobody could delete a user who has climbed."""
        return request.user.has_perm("tower.delete_run")

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """What goes with a run is not listed: the monsters that it met tell of an open daily."""
        return [str(run) for run in objs], {self.opts.verbose_name_plural: len(objs)}, set(), []


@admin.register(Result)
class ResultAdmin(DependentAdmin):
    list_display = fields = (RUN, ENDING, CLASS, "nightmare", "floor", "score")


@admin.register(Step)
class StepAdmin(DependentAdmin):
    fields = (
        RUN,
        column("number", _("move of a run")),
        at,
        column("rules_version", _("version of the rules")),
    )


@admin.register(Edition)
class EditionAdmin(ViewOnly):
    fields = (column("digest", _("fingerprint")),)
    list_display = (*fields, "__str__")
