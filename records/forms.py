import unicodedata
from datetime import date
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts import site
from records.models import Season


class DayField(forms.DateField):
    """Year first, in every language: 01/02 could be either month."""

    widget = forms.DateInput({"type": "date"}, "%Y-%m-%d")
    input_formats = ["%Y-%m-%d", "%Y/%m/%d"]

    def to_python(self, value: Any) -> date | None:
        typed = unicodedata.normalize("NFKC", value) if isinstance(value, str) else value
        return super().to_python(typed)


class SeasonForm(forms.ModelForm):  # type: ignore[type-arg]
    first_day = DayField(label=_("First day"))
    last_day = DayField(label=_("Last day"))

    class Meta:
        model = Season
        fields = ("name", "first_day", "last_day")
        help_texts = {"name": _("Optional. The season’s titles will bear it.")}

    def clean_name(self) -> str:
        site.refuse_blocked_words(self.cleaned_data["name"])
        return " ".join(self.cleaned_data["name"].split())

    def validate_unique(self) -> None:
        """Skipped, since `seasons.plan` refuses an overlap with a clearer message."""
