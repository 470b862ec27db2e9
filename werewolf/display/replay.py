"""What a replay adds: its chapters, and the table with every secret of the moment face up."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy
from msgspec import Struct, structs

from lobby.games import Face, Fragment, Panels, Scene
from lobby.kit.rules import SPECTATOR, Seat
from werewolf.display import panels
from werewolf.rules import events, views
from werewolf.rules.cards import Camp, Cause, Role
from werewolf.rules.state import Phase, State

Faces = tuple[Face, ...]

# The night's deeds: an icon, whether it harms, and what it is called beside its target.
DEEDS: dict[str, tuple[str, bool, Any]] = {
    "kill": ("knife", True, pgettext_lazy("secret deed", "Picked")),
    "knife": ("knife", True, pgettext_lazy("secret deed", "Knifed")),
    "check": ("eye", False, pgettext_lazy("secret deed", "Checked")),
    "guard": ("shield", False, pgettext_lazy("secret deed", "Guarded")),
    "save": ("potion", False, pgettext_lazy("secret deed", "Saved")),
    "poison": ("skull", True, pgettext_lazy("secret deed", "Poisoned")),
    "charm": ("spark", True, pgettext_lazy("secret deed", "Charmed")),
    "hunt": ("swords", True, pgettext_lazy("secret deed", "Hunted")),
    "dream": ("moon", False, pgettext_lazy("secret deed", "Asleep")),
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


class Secrets(Struct, frozen=True):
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
    night = state.night
    # A charm outlasts its night.
    done = [(seat, "charm", state[seat].last_target) for seat in state.holding(Role.WOLF_BEAUTY)]
    if state.phase in BEFORE_DAWN:
        if night.knife_closed:
            done += [(seat, "knife", night.knife) for seat in state.knife_holders]
        else:
            done += [(seat, "kill", target) for seat, target in sorted(night.picks.items())]
        for seat, act in night.acts.items():
            if act.do != "charm":
                done.append((seat, act.do, night.knife if act.do == "save" else act.target))
    doers: dict[tuple[str, Seat], tuple[Seat, ...]] = {}
    for seat, do, target in done:
        if target and state.alive(target):
            doers[do, target] = (*doers.get((do, target), ()), seat)
    return tuple(Deed(do, target, by) for (do, target), by in doers.items())


def _secrets(state: State, deeds: tuple[Deed, ...]) -> Secrets:
    camps = [state[seat].camp for seat in state.living]
    deaths = ((seat, state[seat].death) for seat in state.seats)
    return Secrets(
        deeds,
        state.lovers,
        state[state.lovers[0]].camp if state.lovers else None,
        tuple(state.potions) if state.holding(Role.WITCH) else (),
        tuple((seat, it.cause) for seat, it in deaths if it and it.at_dawn and it.day == state.day),
        tuple((camp, camps.count(camp)) for camp in Camp if camp in camps),
    )
