"""The dock under the table: a viewer's task, and the buttons for it."""

from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from msgspec import Struct, structs

from lobby.games import Face, Fragment, Scene
from lobby.kit.rules import Seat
from lobby.tags import sentence, who
from werewolf.display import roles, wording
from werewolf.display.prompts import PROMPTS, Prompt, prompt_for
from werewolf.rules.cards import Role
from werewolf.rules.commands import TALK, Command
from werewolf.rules.state import Phase
from werewolf.rules.views import Secrets, View

LABELS = {
    "kill": _("Knife"),
    "check": _("Check"),
    "save": _("Use the antidote"),
    "poison": pgettext_lazy("button", "Poison"),
    "guard": pgettext_lazy("button", "Guard"),
    "link": _("Link"),
    "charm": _("Charm"),
    "hunt": _("Hunt"),
    "dream": _("Put to sleep"),
    "accuse": _("Accuse"),
    "ready": _("Ready to vote"),
    "vote": pgettext_lazy("button", "Vote"),
    "abstain": _("Abstain"),
    "explode": _("Explode"),
    "duel": _("Duel"),
    "shoot": _("Shoot"),
    "run": _("Run for sheriff"),
    "withdraw": _("Withdraw"),
    "badge": _("Hand on the badge"),
    "open_vote": _("Open the vote"),
    "settle": _("Count the votes"),
    "next": _("Move on"),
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
    "explode": _("Explode? You die at once, everyone sees your card, and night falls."),
    "duel": _("Duel? You have only this one. If they are no wolf, you die."),
    "early": _("The wolves have not chosen yet. If you act now, you cannot save anyone tonight."),
    "settle": _("Not everyone has voted. Count the votes all the same?"),
}
DECOYS = {"suspect": "suspect", "trust": "trust", "unmark": ""}  # and the mark that each sets
TURNS = frozenset({"discuss", "speak", "vote", "elect", "shoot", "badge", "signup", "last_words"})
GIVE_AWAY_A_ROLE = frozenset({"explode", "duel"})
LEADING = frozenset({"ready", "save", "run", "open_vote", "settle"})


class Button(Struct, frozen=True, cache_hash=True):
    do: str
    wording: str
    targets: tuple[Seat, ...] = ()
    picks: int = 0  # how many seats must be tapped first
    caution: str = ""
    for_host: bool = False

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
        if self.do in GIVE_AWAY_A_ROLE:
            return "danger secret"
        return "primary" if self.do in LEADING or (self.picks and self.do != "accuse") else ""


class Dock(Struct, frozen=True):
    prompt: Prompt
    about: Face | None
    learns_cards: bool
    secret: bool  # at night a face-down card looks the same on every phone
    one_room: bool
    hushed: bool  # a night at a real table, where the task looks the same on every phone too
    pack: tuple[tuple[Seat, Seat | None], ...]  # with picks; a hushed table shows no marks
    turn: str  # changes whenever the viewer should be called to the page
    has_clock: bool
    may_talk: bool

    @property
    def text(self) -> SafeString:
        answers = roles.NAMES if self.learns_cards else wording.ANSWERS
        about = who(self.about) if self.about else ""
        return sentence(
            PROMPTS[self.prompt.code], who=about, answer=answers.get(self.prompt.answer)
        )


def dock(scene: Scene) -> Fragment:
    view: View = scene.view
    me = view.me
    prompt = prompt_for(view)
    is_early = view.phase is Phase.NIGHT and me is not None and _is_too_early_to_save(me)
    buttons, remarks = _offer(view.choices if scene.may_act else (), view.phase, is_early)
    awake = view.phase is Phase.NIGHT and view.viewer in view.in_play
    hushed = awake and view.options.one_room
    if hushed:
        decoys = (Button(do, do, tuple(view.living), picks=1) for do in DECOYS)
        own = (structs.replace(button, caution="") for button in buttons)
        buttons = (*own, *decoys)[: len(DECOYS)]
    for command in scene.host_choices:
        caution = "settle" if command.do == "settle" and view.unvoted else ""
        buttons += (Button(command.do, command.do, caution=caution, for_host=True),)
    due = me.due if me else None
    task = Dock(
        prompt,
        about=scene.faces[prompt.about - 1] if prompt.about else None,
        learns_cards=me is not None and me.role is Role.GARGOYLE,
        secret=awake and not hushed,
        one_room=view.options.one_room,
        hushed=hushed,
        pack=_pack(view, me) if me and hushed else (),
        turn=_turn(prompt, awake) if scene.may_act else "",
        has_clock=due is not None,
        may_talk=bool(remarks),
    )
    return Fragment("werewolf/actions.html", task, (_row(buttons), f"{due or 0:.2f}", remarks))


@lru_cache(maxsize=1024)
def _row(buttons: tuple[Button, ...]) -> tuple[Fragment, ...]:
    return tuple(
        Fragment(
            "werewolf/button.html",
            structs.replace(button, targets=()),
            (" ".join(map(str, button.targets)),),
        )
        for button in buttons
    )


def _turn(prompt: Prompt, awake: bool) -> str:
    """Nightfall calls all the living alike, so that being called tells nothing."""
    if awake:
        return "night"
    return prompt.code if prompt.code in TURNS else ""


def _pack(view: View, me: Secrets) -> tuple[tuple[Seat, Seat | None], ...]:
    picks = dict(me.knife.picks) if me.knife else {}
    return tuple((seat, picks.get(seat)) for seat, _role in me.pack if seat in view.living)


def _is_too_early_to_save(me: Secrets) -> bool:
    return "antidote" in me.potions and me.knifed is None


@lru_cache(maxsize=1024)  # most moves leave everybody else's choices as they were
def _offer(
    choices: tuple[Command, ...], phase: Phase, is_early: bool
) -> tuple[tuple[Button, ...], str]:
    """The buttons, and the kinds of remark and claim that the dialog for talk may offer."""
    buttons = []
    for do, group in groupby(choices, key=attrgetter("do")):
        if do in TALK and do != "accuse":
            continue
        alike = list(group)
        targets = tuple(sorted({seat for choice in alike for seat in choice.seats}))
        label = f"{do} {phase}" if f"{do} {phase}" in LABELS else do
        buttons.append(Button(do, label, targets, len(alike[0].seats), "early" if is_early else do))
    remarks = {it.answer if it.do == "claim" else it.do for it in choices if it.do in TALK}
    return tuple(buttons), " ".join(sorted(remarks))
