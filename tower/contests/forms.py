from datetime import date
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts import site
from lobby.kit.text import one_line
from tower.contests import plans
from tower.contests.models import LONGEST_TITLE, Plan
from tower.display.names import Names

MOST_MUTATORS = 2


def _day_picker() -> forms.DateInput:
    return forms.DateInput({"type": "date"}, "%Y-%m-%d")


class PlanForm(forms.Form):
    """For a new challenge; or, given the plan that governs a day, for a change to it."""

    day = forms.DateField(label=pgettext_lazy("daily", "Day"), widget=_day_picker())
    is_weekly = forms.BooleanField(label=_("Repeat every week"), required=False)
    last_day = forms.DateField(
        label=_("Last day of the repeat"),
        help_text=_("Leave it empty to repeat until you cancel."),
        required=False,
        widget=_day_picker(),
    )
    title = forms.CharField(
        label=pgettext_lazy("daily", "Title"),
        help_text=_("Without one, the challenge is named after its mutators."),
        max_length=LONGEST_TITLE,
        validators=[site.refuse_blocked_words],
        required=False,
    )
    archetype = forms.ChoiceField(label=pgettext_lazy("daily", "Class"), required=False)
    nightmare = forms.TypedChoiceField(
        label=pgettext_lazy("daily", "Nightmare level"),
        help_text=_("Each level adds to those below. Players need not have unlocked it."),
        coerce=int,
    )
    mutators = forms.MultipleChoiceField(required=False)

    def __init__(self, data: Any, names: Names, day: date, plan: Plan | None) -> None:
        terms = ("title", "archetype", "nightmare", "mutators", "last_day")
        initial = {name: getattr(plan, name) for name in terms} if plan else {}
        super().__init__(data, initial={"day": day, **initial})
        self.stored, book = plan, names.book
        self.fields["day"].disabled = plan is not None
        classes = [(id, names.of(id)) for id in book.rules.archetypes]
        levels = [
            (level, f"{level} · {names.of(id)} · {names.about(id)}")
            for level, id in enumerate(book.nightmare_ids, 1)
        ]
        self._offer("archetype", [("", gettext("Any class")), *classes])
        self._offer("nightmare", [(0, gettext("No nightmare")), *levels])
        self._offer("mutators", [(id, id) for id in book.mutators])

    def _offer(self, name: str, choices: list[Any]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices

    def clean_day(self) -> date:
        day: date = self.cleaned_data["day"]
        plans.check_is_ahead(day)
        return day

    def clean_title(self) -> str:
        return one_line(self.cleaned_data["title"])

    def clean_mutators(self) -> list[str]:
        chosen = list(dict.fromkeys(self.cleaned_data["mutators"]))
        if len(chosen) > MOST_MUTATORS:
            raise forms.ValidationError(_("Choose two mutators at most."))
        return chosen

    def clean(self) -> None:
        day, last_day = self.cleaned_data.get("day"), self.cleaned_data.get("last_day")
        if self.cleaned_data.get("is_weekly") and day and last_day and last_day < day:
            self.add_error("last_day", _("The repeat cannot end before this day."))

    def plan(self) -> Plan:
        """Unsaved. One day of a series, changed by itself, becomes a plan of its own."""
        data, plan = self.cleaned_data, self.stored
        if plan is None or (plan.is_weekly and not data["is_weekly"]):
            plan = Plan(first_day=data["day"])
        for name in ("title", "archetype", "nightmare", "mutators", "is_weekly"):
            setattr(plan, name, data[name])
        plan.last_day = data["last_day"] if plan.is_weekly else None
        return plan
