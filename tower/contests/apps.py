from django.apps import AppConfig
from django.db.models import Q
from django.urls import reverse_lazy
from django.utils.translation import gettext_lazy as _


class ContestsConfig(AppConfig):
    name = "tower.contests"
    verbose_name = _("The Tower’s dailies and boards")

    def ready(self) -> None:
        from accounts import exports as download
        from lobby import calendar
        from moderation import runs
        from records import registry, seasons, titles
        from tower import access
        from tower.contests import closing, days, exports, models, moderating, receivers  # noqa: F401
        from tower.contests.views import planning

        access.seal(lambda: Q(attempt__daily__gte=days.first_secret_day()))
        access.publish(lambda: Q(entry__standings__isnull=False, entry__struck_at=None))
        runs.register(moderating.BOARDS)
        seasons.hold_open_while(closing.awaits_a_day)
        for title in closing.TITLES.values():
            titles.register(*title)
        registry.add_tab(
            registry.Tab(slug="tower", title=_("The Tower"), url_name="contests:boards")
        )
        calendar.register(
            "dailies",
            calendar.Source(
                title=_("Daily challenge"),
                icon="sun",
                entries=planning.on_the_calendar,
                add_label=_("Set the daily challenge"),
                add_url=planning.add_url,
                page_label=_("Set the daily challenge"),
                page_url=reverse_lazy("contests:new_plan"),
            ),
        )
        covered = [models.Attempt, models.Entry, models.Standing, models.Plan, models.Scouting]
        download.register("tower_contests", exports.part, covers=covered)
