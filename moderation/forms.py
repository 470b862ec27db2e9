from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.avatars import PHOTO_MARK
from accounts.models import User
from lobby.kit.text import one_line
from lobby.models import Room
from moderation import effects, ranks, runs
from moderation.evidence import Evidence
from moderation.models import LONGEST_NOTE, Kind, Reason, Report, Topic

HOUR, DAY = 60, 24 * 60
LENGTHS = {
    10: _("10 minutes"),
    HOUR: _("1 hour"),
    DAY: _("1 day"),
    7 * DAY: _("1 week"),
    30 * DAY: _("30 days"),
    365 * DAY: _("1 year"),
}


class NoteField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        widget = forms.TextInput({"autocomplete": "off"})
        super().__init__(max_length=LONGEST_NOTE, required=False, widget=widget, **options)

    def clean(self, value: Any) -> str:
        return one_line(super().clean(value))


class ReportForm(forms.Form):
    exhibit = forms.TypedChoiceField(
        coerce=int, error_messages={"required": _("Choose what to report.")}
    )
    reason = forms.ChoiceField(
        label=_("What is wrong?"), choices=[("", _("Choose a reason")), *Reason.choices]
    )
    comment = NoteField(label=_("Anything to add? (optional)"))

    def __init__(self, evidence: Evidence, data: Any = None, initial: Any = None) -> None:
        super().__init__(data, auto_id="report-%s", initial=initial)
        choices = [(index, index) for index in range(len(evidence.exhibits))]
        self.fields["exhibit"].choices = choices  # type: ignore[attr-defined]


class ActionForm(forms.Form):
    """Offers only what can be done to this report, person or room by this moderator."""

    removals = forms.MultipleChoiceField(required=False, widget=forms.CheckboxSelectMultiple)
    sanction = forms.ChoiceField(required=False, widget=forms.RadioSelect, initial="")
    minutes = forms.TypedChoiceField(
        label=_("For how long"), choices=LENGTHS, coerce=int, initial=DAY, required=False
    )
    reason = forms.ChoiceField(
        label=_("Reason"),
        choices=Reason.choices,
        help_text=_("They read it in their own language."),
    )
    note = NoteField(
        label=_("A word to them (optional)"),
        help_text=_("They are not told who you are, or who reported them."),
    )

    def __init__(
        self,
        data: Any,
        moderator: User,
        subject: User | None = None,
        room: Room | None = None,
        report: Report | None = None,
    ) -> None:
        super().__init__(data, initial={"reason": report.reason if report else Reason.OTHER})
        removals = _removals(subject, report) if subject else []
        sanctions = [Kind.WARN, Kind.MUTE, Kind.BAN] if subject else []
        self.removable = [kind for kind in removals if ranks.may_act(moderator, kind, subject)]
        self.sanctions = [kind for kind in sanctions if ranks.may_act(moderator, kind, subject)]
        if room and not room.closed_at and ranks.may_act(moderator, Kind.CLOSE_ROOM, room.host):
            self.removable.append(Kind.CLOSE_ROOM)
        fields: dict[str, Any] = self.fields
        fields["removals"].choices = [(kind.value, kind.label) for kind in self.removable]
        fields["sanction"].choices = [
            ("", _("Nothing")),
            *((kind.value, kind.label) for kind in self.sanctions),
        ]

    def clean(self) -> None:
        if not (self.errors or self.chosen()):
            raise forms.ValidationError(_("Choose something to do."))

    def chosen(self) -> list[str]:
        """A room closes first, while those whom a ban would remove are still there to be told."""
        kinds = [*self.cleaned_data["removals"], self.cleaned_data["sanction"]]
        return list(dict.fromkeys(filter(None, kinds)))


def _removals(subject: User, report: Report | None) -> list[Kind]:
    run = runs.find(report.run_id) if report else None
    possible = {
        Kind.HIDE: report and report.topic == Topic.MESSAGE and effects.can_hide(report),
        Kind.STRIKE: run and not run.is_struck,
        Kind.RESET_NAME: True,
        Kind.RESET_AVATAR: PHOTO_MARK in subject.avatar,
    }
    return [kind for kind, is_possible in possible.items() if is_possible]
