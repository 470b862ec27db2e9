"""Scheduling a night: when, and one table for each game, of which the chosen one counts."""

from datetime import date, time, timedelta
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from lobby.display import wording
from lobby.games import GAMES, Game
from lobby.models import GameDefaults, games_switched_off
from nights.fields import ClockField, DayField, LineField, moment_of
from nights.models import LONGEST_NOTE, LONGEST_TITLE, Night
from nights.services import Plan

FURTHEST_AHEAD = timedelta(days=366)
USUAL_TIME = time(20)


class TableForm(forms.Form):
    """One game's seats, and beside them the options form that its rooms use."""

    def __init__(self, game: Game, data: QueryDict | None, initial: dict[str, Any]) -> None:
        self.game = game
        initial = {"seats": game.usual_sizes[0], **initial}
        super().__init__(data, prefix=game.slug, initial=initial, use_required_attribute=False)
        self.options = game.options_form(
            data, prefix=game.slug, initial=initial, use_required_attribute=False
        )
        usual = {name: field.initial for name, field in self.options.fields.items()}
        sizes = [(size, size) for size in game.table_sizes(usual)]
        self.fields["seats"] = forms.TypedChoiceField(
            label=pgettext_lazy("of a game night", "Seats"), choices=sizes, coerce=int
        )
        builders = getattr(self.options, "builders", {})
        for name, field in self.options.fields.items():
            vars(field)["heading"] = getattr(self.options, "headings", {}).get(name)
            if builder := builders.get(name):  # a room fills it from a dialog; here it is pasted
                vars(field)["builder"] = builder
                field.widget = forms.TextInput({"autocomplete": "off", "spellcheck": "false"})

    def clean(self) -> None:
        if not (self.options.is_valid() and self._options_stand_as_chosen()):
            self._explain_refusals()
            raise forms.ValidationError("bad_options")
        chosen, seats = self.options.cleaned_data, self.cleaned_data.get("seats")
        if seats is None:
            return
        if seats not in (sizes := self.game.table_sizes(chosen)):
            problem = gettext("With these options the game has %(least)d to %(most)d seats.")
            self.add_error("seats", problem % {"least": sizes[0], "most": sizes[-1]})
        elif objection := self.game.objection(chosen, seats):
            self.add_error("seats", wording.refusal(objection, self.game))

    def _options_stand_as_chosen(self) -> bool:
        """A game's form may fall back from a choice that lacks something. A host is told."""
        for field in self.options:
            kept = str(self.options.cleaned_data[field.name])
            if isinstance(field.field, forms.ChoiceField) and kept != field.data:
                self.options.add_error(field.name, gettext("This choice needs the next field too."))
        return not self.options.errors

    def _explain_refusals(self) -> None:
        for name, errors in self.options.errors.items():
            explained = [str(self.game.refusals.get(str(error), error)) for error in errors]
            self.options.errors[name] = self.options.error_class(explained)


class NightForm(forms.Form):
    title = LineField(label=pgettext_lazy("of a game night", "Title"), max_length=LONGEST_TITLE)
    day = DayField(label=_("Date"))
    clock = ClockField(label=_("Time of day"), initial=USUAL_TIME)
    note = LineField(
        label=pgettext_lazy("of a game night", "Note"),
        help_text=_("Optional: where to meet, which call to join, what to bring."),
        max_length=LONGEST_NOTE,
        required=False,
    )
    game = forms.CharField(label=_("Game"))

    def __init__(
        self,
        data: QueryDict | None,
        like: Night | None = None,
        day: date | None = None,
        *,
        is_edit: bool = False,
    ) -> None:
        """Filled in as the night `like` is. An edit may keep a game that is switched off."""
        off = games_switched_off()
        self.game_that_is_off = like.played if like and like.game in off else None
        if like and is_edit:
            off.discard(like.game)
        games = [game for slug, game in GAMES.items() if slug not in off]
        options = dict(GameDefaults.objects.values_list("game", "options"))
        initial: dict[str, Any] = {"day": day, "game": games[0].slug if games else ""}
        if like:
            starts = timezone.localtime(like.starts_at)
            initial |= {"title": like.title, "note": like.note, "clock": starts.time()}
            initial |= {"day": day or starts.date(), "game": like.game}
            options[like.game] = {**like.options, "seats": like.seats}
        super().__init__(data, initial=initial)
        chosen = data and data.get("game")
        self.tables = {
            game.slug: TableForm(
                game, data if game.slug == chosen else None, options.get(game.slug, {})
            )
            for game in games
        }

    def clean(self) -> None:
        if {"day", "clock"} <= self.cleaned_data.keys():
            self._clean_moment(self.cleaned_data["day"], self.cleaned_data["clock"])
        table = self.tables.get(self.data.get("game", ""))
        if table is None:
            raise forms.ValidationError(gettext("Choose a game that can be played here."))
        if not table.is_valid():
            raise forms.ValidationError(gettext("Please check the table’s seats and options."))

    def _clean_moment(self, day: date, clock: time) -> None:
        if day > timezone.localdate() + FURTHEST_AHEAD:
            self.add_error("day", gettext("A game night can be a year ahead at most."))
        elif day < timezone.localdate():
            self.add_error("day", gettext("That day has passed."))
        else:
            try:
                self.starts_at = moment_of(day, clock)
                if self.starts_at <= timezone.now():
                    passed = gettext("That time has passed: it is %(time)s in the hall now.")
                    raise forms.ValidationError(passed % {"time": f"{timezone.localtime():%H:%M}"})
            except forms.ValidationError as problem:
                self.add_error("clock", problem)

    @property
    def plan(self) -> Plan:
        table = self.tables[self.data["game"]]
        return Plan(
            title=self.cleaned_data["title"],
            note=self.cleaned_data["note"],
            starts_at=self.starts_at,
            game=table.game.slug,
            seats=table.cleaned_data["seats"],
            options=table.options.cleaned_data,
        )
