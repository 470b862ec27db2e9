import unicodedata
from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from lobby.display.bot_options import level_field
from lobby.kit.rules import Refused
from lobby.views.link_tails import parameter_in
from werewolf.recap import STYLES
from werewolf.rules import boards

HAND_PICKED = "handPicked"


def _choice(label: Any, choices: dict[str, Any]) -> forms.ChoiceField:
    """The first choice is the default."""
    return forms.ChoiceField(
        label=label, choices=list(choices.items()), initial=next(iter(choices))
    )


def _switch(label: Any, help_text: Any, on: bool = False) -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, initial=on, required=False)


def _clock(label: Any, initial: int, lengths: tuple[int, ...]) -> forms.TypedChoiceField:
    choices = [(seconds, format_lazy(_("{seconds} s"), seconds=seconds)) for seconds in lengths]
    return forms.TypedChoiceField(
        label=label,
        choices=choices,
        coerce=int,
        initial=initial,
        widget=forms.Select({"class": "short"}),
    )


class OptionsForm(forms.Form):
    # The field that opens each group, and the group's title.
    headings = {
        "win": _("House rules"),
        "open_ballots": _("Talking and voting"),
        "gargoyle": _("Clocks of a timed game"),
    }
    # Outside a room: the page where a hidden field's value is made, and that page's title.
    builders = {"board": ("werewolf:builder", _("Board builder"))}

    pace = _choice(
        _("Pace"), {"timed": _("Timed: by the clock"), "host": _("Host-paced: no clocks")}
    )
    template = _choice(
        _("Cards"),
        {
            "standard": _("Standard (4–18 players)"),
            "noVillagers": _("No villagers (6–18 players)"),
            HAND_PICKED: _("Hand-picked board"),
        },
    )
    board = forms.CharField(
        label=_("Link to a hand-picked board"),
        help_text=_("Only when the cards are hand-picked. Build a board, and paste its link here:"),
        required=False,
        initial="",
        max_length=500,
        widget=forms.HiddenInput,
    )
    bots = level_field()
    style = _choice(_("Picture style"), dict(STYLES))
    one_room = _switch(
        _("Table mode"),
        _("For sitting side by side: phones look alike, and show secrets only while you look."),
    )

    win = _choice(
        _("The wolves win when"),
        {"side": _("All gods or all villagers die"), "total": _("The whole good camp dies")},
    )
    self_save = _choice(
        _("The witch may save herself"),
        {"first": _("On the first night"), "never": _("Never"), "always": _("On any night")},
    )
    sheriff = _switch(_("Sheriff"), _("Elected before the first dawn, with a ballot and a half."))
    last_words = _switch(
        _("Last words"), _("For the first night’s dead, and for all who die by day.")
    )
    in_turn = _switch(
        _("Speaking in turn"), _("By day, each player speaks once, around the table.")
    )

    open_ballots = _switch(_("Open ballots"), _("Each ballot is shown as it is cast."))
    mute_night = _switch(_("Quiet nights"), _("The public chat is closed at night."), on=True)
    mute_votes = _switch(_("Quiet votes"), _("The public chat is closed during a vote."))

    # The night's stages follow one another, so no choice of lengths can put them out of order.
    gargoyle = _clock(_("Night: each card that acts before the knife"), 20, (10, 15, 20, 30, 45))
    knife = _clock(_("Night: then the knife"), 40, (20, 30, 40, 60, 90, 120))
    night = _clock(_("Night: then all others"), 20, (10, 20, 30, 45, 60))
    day = _clock(_("Discussion"), 180, (30, 60, 90, 120, 180, 300, 480, 600, 900))
    pk = _clock(_("Discussion before a PK"), 60, (30, 45, 60, 90, 120, 180))
    speech = _clock(_("One speech"), 45, (20, 30, 45, 60, 90, 120, 180))
    vote = _clock(_("The vote"), 45, (15, 30, 45, 60, 90, 120))
    decision = _clock(_("A shot, the badge or a signup"), 20, (10, 20, 30, 45, 60))

    def clean_board(self) -> str:
        typed = unicodedata.normalize("NFKC", self.cleaned_data["board"])
        try:
            if cards := boards.read_board(parameter_in(typed, "cards")):
                boards.check_board(cards)
        except Refused as refusal:
            raise forms.ValidationError(refusal.code) from refusal
        return boards.write_board(cards)

    def clean(self) -> None:
        if self.cleaned_data.get("template") == HAND_PICKED and not self.cleaned_data.get("board"):
            self.cleaned_data["template"] = "standard"
