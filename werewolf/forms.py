from django import forms
from django.utils.translation import gettext_lazy as _


class OptionsForm(forms.Form):
    pace = forms.ChoiceField(
        label=_("Pace"),
        initial="timed",
        choices=[
            ("timed", _("Timed: by the clock")),
            ("host", _("Host-paced: no clocks")),
        ],
    )
    template = forms.ChoiceField(
        label=_("Cards"),
        initial="standard",
        choices=[
            ("standard", _("Standard (4–18 players)")),
            ("noVillagers", _("No villagers (6–18 players)")),
        ],
    )
    win = forms.ChoiceField(
        label=_("The wolves win when"),
        initial="side",
        choices=[
            ("side", _("All gods or all villagers die")),
            ("total", _("The whole good camp dies")),
        ],
    )
    self_save = forms.ChoiceField(
        label=_("The witch may save herself"),
        initial="first",
        choices=[
            ("first", _("On the first night")),
            ("never", _("Never")),
            ("always", _("On any night")),
        ],
    )
    sheriff = forms.BooleanField(
        label=_("Sheriff"),
        help_text=_("Elected before the first dawn, with a ballot and a half."),
        initial=False,
        required=False,
    )
    last_words = forms.BooleanField(
        label=_("Last words"),
        help_text=_("For the first night’s dead, and for all who die by day."),
        initial=False,
        required=False,
    )
    in_turn = forms.BooleanField(
        label=_("Speaking in turn"),
        help_text=_("By day, each player speaks once, around the table."),
        initial=False,
        required=False,
    )
