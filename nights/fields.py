"""A line, a day and a time, as people type them."""

import unicodedata
from datetime import UTC, date, datetime, time
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts import site
from lobby.kit.text import one_line

DAY_FORMATS = ["%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%Y年%m月%d日"]


def _plain(typed: Any) -> str:
    """Without full-width forms or any space."""
    return "".join(one_line(unicodedata.normalize("NFKC", str(typed or ""))).split())


class LineField(forms.CharField):
    default_validators = [site.refuse_blocked_words]

    def to_python(self, value: Any) -> str:
        return one_line(super().to_python(value) or "")


class DayField(forms.DateField):
    input_formats = DAY_FORMATS
    widget = forms.DateInput({"type": "date"}, "%Y-%m-%d")
    default_error_messages = {"invalid": _("Write the day as year-month-day, such as 2030-01-31.")}

    def to_python(self, value: Any) -> date | None:
        return super().to_python(_plain(value))


class ClockField(forms.TimeField):
    input_formats = ["%H:%M", "%H:%M:%S", "%I:%M%p", "%I%p"]
    widget = forms.TimeInput({"type": "time"}, "%H:%M")
    default_error_messages = {"invalid": _("Write the time as hours:minutes, such as 20:30.")}

    def to_python(self, value: Any) -> time | None:
        return super().to_python(_plain(value))


def moment_of(day: date, clock: time) -> datetime:
    """In the site's time zone. Refuses a time that a change of the clocks skips or repeats."""
    zone = timezone.get_default_timezone()
    first = datetime.combine(day, clock, zone)
    if first.utcoffset() == first.replace(fold=1).utcoffset():
        return first.astimezone(UTC)
    if first.astimezone(UTC).astimezone(zone).time() == clock:
        problem = gettext(
            "%(time)s happens twice that day in %(zone)s, as the clocks go back. "
            "Choose an earlier or a later time."
        )
    else:
        problem = gettext(
            "There is no %(time)s that day in %(zone)s, as the clocks go forward. "
            "Choose an earlier or a later time."
        )
    raise forms.ValidationError(problem % {"time": f"{clock:%H:%M}", "zone": zone})
