"""Seasons on the hosts' calendar."""

from collections.abc import Iterator
from datetime import date

from django.urls import reverse, reverse_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from lobby import calendar
from records import seasons


def last_days(first: date, last: date) -> Iterator[calendar.Entry]:
    for season in seasons.between(first, last):
        if season.last_day <= last:
            yield calendar.Entry(
                day=season.last_day,
                title=gettext("Last day of %(season)s") % {"season": season},
                url=reverse("records:seasons"),
            )


calendar.register(
    "seasons",
    calendar.Source(
        title=_("Seasons"),
        icon="trophy",
        entries=last_days,
        page_label=_("Seasons"),
        page_url=reverse_lazy("records:seasons"),
    ),
)
