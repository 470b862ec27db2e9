"""What a replay adds: its chapters, and the table with every secret of the moment face up."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy
from msgspec import Struct, structs

from lobby.games import Face, Fragment, Panels, Scene
from lobby.kit.rules import SPECTATOR, Seat
from werewolf.display import panels
from werewolf.display.wording import lazy
from werewolf.rules import events, views
from werewolf.rules.card import Camp, Cause, Intent, Role
from werewolf.rules.cards import ACTIONS
from werewolf.rules.effects import landing, tonight
from werewolf.rules.night import knife_holders
from werewolf.rules.state import Phase, State

Faces = tuple[Face, ...]

# The night's deeds: an icon, whether it harms, and what it is called beside its target.
DEEDS: dict[str, tuple[str, bool, Any]] = {
    "kill": ("knife", True, pgettext_lazy("secret deed", "Picked")),
    "knife": ("knife", True, pgettext_lazy("secret deed", "Knifed")),
    **{
        do: (it.mark[0], it.intents == (Intent.HARM,), lazy(it.mark[1]))
        for do, it in ACTIONS.items()
        if it.mark
    },
}
# Tonight's deeds stand until dawn, which an election puts off.
BEFORE_DAWN = (Phase.NIGHT, Phase.SIGNUP, Phase.CAMPAIGN, Phase.ELECTION)


class Deed(Struct, frozen=True):
    do: str
    target: Seat
    by: tuple[Seat, ...]

    @property
    def icon(self) -> str:
        return DEEDS[self.do][0]

    @property
    def harms(self) -> bool:
        return DEEDS[self.do][1]

    @property
    def name(self) -> Any:
        return DEEDS[self.do][2]


class Truth(Struct, frozen=True):
    """All that is hidden about one seat."""

    role: Role
    camp: Camp
    lover: bool
    deeds: tuple[Deed, ...]


class SecretsPanel(Struct, frozen=True):
    deeds: tuple[Deed, ...]
    lovers: tuple[Seat, ...]
    lovers_camp: Camp | None
    potions: tuple[str, ...]
    deaths: tuple[tuple[Seat, Cause], ...]  # of the last dawn, whose causes nobody was told
    living: tuple[tuple[Camp, int], ...]


def chapter(event: events.Event) -> str | None:
    match event:
        case events.NightFell(day):
            return _("Night %(day)d") % {"day": day}
        case events.DayBroke(day):
            return _("Day %(day)d") % {"day": day}
    return None


def all_knowing(state: State, faces: Faces) -> Panels:
    public, deeds = views.view(state, SPECTATOR), _deeds(state)
    seats = (structs.replace(seen, card=state[n].role) for n, seen in enumerate(public.seats, 1))
    ballots = tuple(sorted(state.poll.ballots.items()))
    view = structs.replace(public, seats=tuple(seats), open_ballots=ballots)
    shown = panels.panels(Scene(view, faces, may_act=False))
    for seat in state.seats:
        suffered = tuple(deed for deed in deeds if deed.target == seat)
        truth = Truth(state[seat].role, state[seat].camp, seat in state.lovers, suffered)
        shown[f"marks-{seat}"] = Fragment("werewolf/replay/truth.html", truth)
    return shown | {"actions": Fragment("werewolf/replay/secrets.html", _secrets(state, deeds))}


def _deeds(state: State) -> tuple[Deed, ...]:
    night, done = state.night, list[tuple[Seat, str, Seat | None]]()
    for seat in state.living:
        done += [(seat, it.do, state[seat].last_hit) for it in state[seat].card.actions if it.lasts]
    if state.phase in BEFORE_DAWN:
        if night.knife_closed:
            victim = night.knife and landing(state, night.knife)
            done += [(seat, "knife", victim) for seat in knife_holders(state)]
        else:
            done += [(seat, "kill", target) for seat, target in sorted(night.picks.items())]
        for seat, do, _named, hit in tonight(state).values():
            done += [(seat, do, target) for target in hit if do in DEEDS and not ACTIONS[do].lasts]
    doers: dict[tuple[str, Seat], tuple[Seat, ...]] = {}
    for seat, do, target in done:
        if target and state.alive(target):
            doers[do, target] = (*doers.get((do, target), ()), seat)
    return tuple(Deed(do, target, by) for (do, target), by in doers.items())


def _secrets(state: State, deeds: tuple[Deed, ...]) -> SecretsPanel:
    camps = [state[seat].camp for seat in state.living]
    deaths = ((seat, state[seat].death) for seat in state.seats)
    return SecretsPanel(
        deeds,
        state.lovers,
        state[state.lovers[0]].camp if state.lovers else None,
        tuple(potion for seat in state.living for potion in state[seat].potions),
        tuple((seat, it.cause) for seat, it in deaths if it and it.at_dawn and it.day == state.day),
        tuple((camp, camps.count(camp)) for camp in Camp if camp in camps),
    )
