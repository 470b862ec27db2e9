"""The dock under the table: a viewer's task, and the buttons for it."""

from collections.abc import Container
from functools import cache, lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from msgspec import Struct, structs

from lobby.display.tags import everyone, sentence
from lobby.games import Face, Fragment, Scene
from lobby.kit.rules import Seat
from werewolf.display import wording
from werewolf.display.prompts import TURNS, prompt_for
from werewolf.display.slots import SAY, slots_for
from werewolf.rules.card import Prompt
from werewolf.rules.cards import ACTIONS, SKILLS
from werewolf.rules.commands import TALK, Command
from werewolf.rules.secrets import Secrets
from werewolf.rules.state import Phase
from werewolf.rules.views import View

LABELS = {
    **{do: wording.lazy(action.label) for do, action in ACTIONS.items()},
    "kill": _("Knife"),
    "accuse": _("Accuse"),
    "ready": _("Ready to vote"),
    "vote": pgettext_lazy("button", "Vote"),
    "abstain": _("Abstain"),
    "shoot": _("Shoot"),
    "run": _("Run for sheriff"),
    "withdraw": _("Withdraw"),
    "badge": _("Hand on the badge"),
    "open_vote": _("Open the vote"),
    "settle": _("Count the votes"),
    "next": _("Move on"),
    "next night": _("End the night"),
    "say": _("Say…"),
    "suspect": _("Suspect"),
    "trust": _("Trust"),
    "unmark": _("Clear the mark"),
    "pass night": _("Do nothing"),
    "pass signup": _("Do not run"),
    "pass shot": _("Hold fire"),
    "pass badge": _("Tear it up"),
    "pass": _("Finish speaking"),
}
WARNINGS = {
    **{do: wording.lazy(action.warning) for do, action in ACTIONS.items() if action.warning},
    "early": _("The wolves have not chosen yet. If you act now, you cannot save anyone tonight."),
    "settle": _("Not everyone has voted. Count the votes all the same?"),
    "next night": _(
        "End the night? Everyone gets a last call, and whoever has not acted by dawn loses "
        "that action."
    ),
    "next shot": _("Move on? The shot is lost."),
}
DECOYS = {"suspect": "suspect", "trust": "trust", "unmark": ""}  # and the mark that each sets
LEADING = frozenset({"ready", "save", "run", "open_vote", "settle"})


class Button(Struct, frozen=True, cache_hash=True):
    do: str
    wording: str
    targets: tuple[Seat, ...] = ()
    picks: int = 0  # how many seats must be tapped first
    caution: str = ""
    for_host: bool = False
    is_offered: bool = True  # else it only keeps its place

    @property
    def label(self) -> Any:
        return LABELS[self.wording]

    @property
    def warning(self) -> Any:
        return WARNINGS.get(self.caution, "")

    @property
    def hunch(self) -> str | None:
        return DECOYS.get(self.do)

    @property
    def style(self) -> str:
        if self.do in SKILLS:
            return "danger secret"
        return "primary" if self.do in LEADING or (self.picks and self.do != "accuse") else ""


class Dock(Struct, frozen=True):
    prompt: Prompt
    about: tuple[Face, ...]
    learns_cards: bool
    secret: bool  # at night a face-down card looks the same on every phone
    one_room: bool
    hushed: bool  # a night at a real table: dim, silent, and with three buttons for everyone
    hides_ballot: bool  # from a neighbour, while the card is face down
    pack: tuple[tuple[Seat, Seat | None], ...]  # with picks, since a hushed phone shows no log
    turn: str  # changes whenever the viewer should be called to the page
    has_clock: bool

    @property
    def text(self) -> SafeString:
        text, _seats, found = self.prompt
        answer = found and wording.answer(found, self.learns_cards)
        return sentence(wording.lazy(text), who=everyone(self.about), answer=answer)


def dock(scene: Scene) -> Fragment:
    view: View = scene.view
    me, one_room = view.me, view.options.one_room
    prompt = prompt_for(view)
    awake = view.phase is Phase.NIGHT and view.viewer in view.in_play
    hushed = awake and one_room
    is_early = awake and me is not None and me.awaits_victim
    offered, remarks = _offer(view.choices if scene.may_act else (), view.phase, is_early)
    buttons = tuple(offered.get(do) or _placeholder(do, view.phase) for do in slots_for(view))
    if hushed:
        decoys = (Button(do, do, tuple(view.living), picks=1) for do in DECOYS)
        own = (structs.replace(button, caution="") for button in buttons)
        buttons = (*own, *decoys)[: len(DECOYS)]
    skills = tuple(button for do, button in offered.items() if do in SKILLS)
    is_voting = view.phase in (Phase.VOTE, Phase.ELECTION) and view.viewer in view.in_play
    has_voted = is_voting and view.viewer in view.voted
    due = me.due if me else None
    task = Dock(
        prompt,
        about=tuple([scene.faces[seat - 1] for seat in prompt.about]),
        learns_cards=me is not None and me.card.learns_cards,
        secret=awake,
        one_room=one_room,
        hushed=hushed,
        hides_ballot=one_room and has_voted and not view.options.open_ballots,
        pack=_pack(view, me) if me and hushed else (),
        turn=_turn(prompt, awake) if scene.may_act and not hushed else "",
        has_clock=due is not None,
    )
    fills = _row(buttons, remarks), f"{due or 0:.2f}", _row(skills)
    return Fragment("werewolf/actions.html", task, fills)


def host_buttons(scene: Scene) -> Fragment:
    """They lie on the table, apart from the buttons of the host's own seat."""
    view: View = scene.view
    buttons = []
    for command in scene.host_choices:
        label = _wording(command.do, view.phase, LABELS)
        is_harmless = command.do == "settle" and not view.unvoted
        caution = "" if is_harmless else _wording(command.do, view.phase, WARNINGS)
        buttons.append(Button(command.do, label, caution=caution, for_host=True))
    return Fragment("werewolf/pace.html", None, (_row(tuple(buttons)),))


@lru_cache(maxsize=1024)
def _row(buttons: tuple[Button, ...], remarks: str = "") -> tuple[Fragment, ...]:
    return tuple(
        Fragment(
            "werewolf/button.html",
            structs.replace(button, targets=()),
            (remarks if button.do == SAY else " ".join(map(str, button.targets)),),
        )
        for button in buttons
    )


def _wording(do: str, phase: Phase, texts: Container[str]) -> str:
    return f"{do} {phase}" if f"{do} {phase}" in texts else do


@cache
def _placeholder(do: str, phase: Phase) -> Button:
    return Button(do, _wording(do, phase, LABELS), is_offered=False)


def _turn(prompt: Prompt, awake: bool) -> str:
    """Nightfall calls all the living alike, so that being called tells nothing."""
    if awake:
        return "night"
    return next((name for name, task in TURNS.items() if task == prompt), "")


def _pack(view: View, me: Secrets) -> tuple[tuple[Seat, Seat | None], ...]:
    picks = dict(me.knife.picks) if me.knife else {}
    return tuple((seat, picks.get(seat)) for seat, _role in me.pack if seat in view.living)


@lru_cache(maxsize=1024)  # most moves leave everybody else's choices as they were
def _offer(
    choices: tuple[Command, ...], phase: Phase, is_early: bool
) -> tuple[dict[str, Button], str]:
    """The buttons by command, and the kinds of remark and claim that the dialog for talk offers."""
    buttons = {}
    for do, group in groupby(choices, key=attrgetter("do")):
        if do in TALK and do != "accuse":
            continue
        alike = list(group)
        targets = tuple(sorted({seat for choice in alike for seat in choice.seats}))
        label, caution = _wording(do, phase, LABELS), "early" if is_early else do
        buttons[do] = Button(do, label, targets, len(alike[0].seats), caution)
    remarks = {it.answer if it.do == "claim" else it.do for it in choices if it.do in TALK}
    if remarks:
        buttons[SAY] = Button(SAY, SAY)
    return buttons, " ".join(sorted(remarks))
