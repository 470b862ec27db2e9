from django import forms
from django.utils.translation import gettext_lazy as _

from damned.recap import STYLES
from lobby.display.bot_options import level_field


class OptionsForm(forms.Form):
    sp = forms.BooleanField(
        label=_("The undercover officer (SP)"),
        help_text=_("May be dealt with 5 or more players, and can ambush the traitor at the bomb."),
        initial=True,
        required=False,
    )
    quick = forms.BooleanField(
        label=_("Quick speeches"),
        help_text=_("Half the time for each speech."),
        initial=False,
        required=False,
    )
    guided = forms.BooleanField(
        label=_("Guided game"),
        help_text=_(
            "For 3 or 4 newcomers: tips at each step, long clocks, and bots that never lie."
        ),
        initial=False,
        required=False,
    )
    bots = level_field()
    style = forms.ChoiceField(
        label=_("Picture style"), choices=list(STYLES.items()), initial=next(iter(STYLES))
    )
