from django.apps import AppConfig
from django.urls import reverse, reverse_lazy
from django.utils.translation import gettext_lazy as _


class NightsConfig(AppConfig):
    name = "nights"
    verbose_name = _("Game nights")

    def ready(self) -> None:
        from lobby import calendar
        from lobby.display import wording
        from nights import listing, opening

        wording.NOTICES.update(opening.NOTICES)
        source = calendar.Source(
            title=_("Game night"),
            icon="people",
            entries=listing.calendar_entries,
            add_label=_("Schedule a game night"),
            add_url=lambda day: reverse("nights:new", query={"day": day.isoformat()}),
            page_label=_("Game nights"),
            page_url=reverse_lazy("nights:list"),
        )
        calendar.register("nights", source)
