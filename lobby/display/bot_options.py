"""A room's choice of bots, and the words for them."""

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from lobby.games import Options
from lobby.kit.cast import Cast

TEMPERAMENTS = {
    "steady": pgettext_lazy("temperament", "Steady"),
    "bold": pgettext_lazy("temperament", "Bold"),
    "cautious": pgettext_lazy("temperament", "Cautious"),
    "trusting": pgettext_lazy("temperament", "Trusting"),
    "sceptical": pgettext_lazy("temperament", "Sceptical"),
    "chatty": pgettext_lazy("temperament", "Chatty"),
}


def level_field() -> forms.ChoiceField:
    """For an options form, under the name `bots`. Forms sent without it get the default."""
    choices = [("hard", _("Hard: they play to win")), ("easy", _("Easy: they make mistakes"))]
    return forms.TypedChoiceField(
        label=_("Bots"), choices=choices, initial="hard", required=False, empty_value="hard"
    )


def cast_of(options: Options) -> Cast:
    """From the options that `Game.setup` is given at a deal."""
    return Cast(options.get("bots", "hard"), options.get("cast_seed", 0))
