"""What a viewer is asked to do right now, and the buttons for it."""

from itertools import groupby
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from msgspec import Struct

from lobby.games import Face, Scene
from lobby.kit.rules import Seat
from lobby.tags import sentence, who
from werewolf.display import roles, wording
from werewolf.rules.cards import Role
from werewolf.rules.commands import Command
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
PROMPTS = {
    "watching": _("You are watching. Only public news reaches you."),
    "dead": _("You are out of the game. You can watch, and talk with the other dead."),
    "wait": _("Nothing is asked of you right now."),
    "sleep": _("Nothing is asked of you tonight. Wait for dawn."),
    "done": _("Your night’s work is done. Wait for dawn."),
    "found": _("You checked %(who)s: %(answer)s."),
    "check": _("Tap a player to check."),
    "all_checked": _("You have checked everyone who is still alive."),
    "knifed": _("The wolves chose %(who)s."),
    "no_knife_yet": _("No victim yet. To use the antidote, wait for the wolves."),
    "no_antidote": _("Your antidote is spent. Decide what to do tonight."),
    "guard": _("Tap a player to guard. It may be you."),
    "guarding": _("You are guarding %(who)s. You can change until dawn."),
    "link": _("Tap two players to make them lovers."),
    "charm": _("Tap a player to charm. You also pick the victim with your pack."),
    "hunt": _("Tap a player to hunt. If they are no wolf, you die."),
    "dream": _("Tap a player to put to sleep."),
    "dream_again": _("Tap a player to put to sleep. Choosing %(who)s again kills them."),
    "kill": _("Tap tonight’s victim. All who hold the knife must agree."),
    "picked": _("You picked %(who)s. The knife is set once all agree."),
    "knife_waits": _("The knife is waiting for the gargoyle."),
    "knife_set": _("The knife is set on %(who)s. Wait for dawn."),
    "discuss": _("Talk it over. Tap a seat to accuse someone."),
    "discuss_on": _("Talk it over, and say when you are ready to vote."),
    "ready": _("You are ready. The vote opens when everyone is."),
    "speak": _("It is your turn to speak."),
    "listen": _("%(who)s has the floor."),
    "vote": _("Tap the player you want to exile."),
    "elect": _("Tap the candidate you want as sheriff."),
    "voted": _("You voted for %(who)s. You can change until the count."),
    "abstained": _("You abstained. You can change until the count."),
    "no_vote": _("You have no ballot in this vote."),
    "shoot": _("You may take one player with you. Tap them."),
    "badge": _("Tap the player who gets your badge."),
    "signup": _("Do you want to run for sheriff?"),
    "last_words": _("Say your last words."),
}
GIVE_AWAY_A_ROLE = frozenset({"explode", "duel"})
LEADING = frozenset({"ready", "save", "run", "open_vote", "settle"})


class Button(Struct, frozen=True):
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
    def style(self) -> str:
        if self.do in GIVE_AWAY_A_ROLE:
            return "danger secret"
        return "primary" if self.do in LEADING or (self.picks and self.do != "accuse") else ""


class Prompt(Struct, frozen=True):
    code: str
    about: Seat | None = None
    answer: str = ""


class Dock(Struct, frozen=True):
    prompt: Prompt
    about: Face | None
    role: Role | None
    buttons: tuple[Button, ...]
    secret: bool  # at night a face-down card looks the same on every phone
    due: str

    @property
    def text(self) -> SafeString:
        answers = roles.NAMES if self.role is Role.GARGOYLE else wording.ANSWERS
        about = who(self.about) if self.about else ""
        return sentence(
            PROMPTS[self.prompt.code], who=about, answer=answers.get(self.prompt.answer)
        )


def dock(scene: Scene) -> Dock:
    view: View = scene.view
    me = view.me
    prompt = _prompt(view)
    buttons = _buttons(view) if scene.may_act else []
    for command in scene.host_choices:
        caution = "settle" if command.do == "settle" and view.unvoted else ""
        buttons.append(Button(command.do, command.do, caution=caution, for_host=True))
    return Dock(
        prompt,
        about=scene.faces[prompt.about - 1] if prompt.about else None,
        role=me.role if me else None,
        buttons=tuple(buttons),
        secret=view.phase is Phase.NIGHT and view.viewer in view.in_play,
        due=f"{me.due:.2f}" if me and me.due is not None else "",
    )


def _buttons(view: View) -> list[Button]:
    me = view.me
    too_early = me is not None and "antidote" in me.potions and me.knifed is None
    buttons = []
    for do, group in groupby(view.choices, key=lambda choice: choice.do):
        choices = list(group)
        targets = tuple(sorted({seat for choice in choices for seat in choice.seats}))
        label = f"{do} {view.phase}" if f"{do} {view.phase}" in LABELS else do
        caution = "early" if too_early and view.phase is Phase.NIGHT else do
        buttons.append(Button(do, label, targets, len(choices[0].seats), caution))
    return buttons


def _prompt(view: View) -> Prompt:
    me, offered = view.me, {choice.do for choice in view.choices}
    if me is None:
        return Prompt("watching")
    if view.viewer not in view.in_play:
        return Prompt("dead")
    if view.phase is Phase.NIGHT:
        return _night_prompt(view, me, offered)
    if view.floor == view.viewer:
        tasks = {Phase.SHOT: "shoot", Phase.BADGE: "badge", Phase.LAST_WORDS: "last_words"}
        return Prompt(tasks.get(view.phase, "speak"))
    if view.floor:
        return Prompt("listen", view.floor)
    if view.phase in (Phase.VOTE, Phase.ELECTION):
        return _ballot_prompt(view, me.ballot, offered)
    if view.phase is Phase.SIGNUP:
        return Prompt("signup" if offered else "wait")
    if "ready" not in offered:
        return Prompt("ready")
    return Prompt("discuss" if "accuse" in offered else "discuss_on")


def _ballot_prompt(view: View, ballot: Command | None, offered: set[str]) -> Prompt:
    if ballot:
        return Prompt("voted", ballot.target) if ballot.target else Prompt("abstained")
    if "abstain" not in offered:
        return Prompt("no_vote")
    return Prompt("vote" if view.phase is Phase.VOTE else "elect")


def _night_prompt(view: View, me: Secrets, offered: set[str]) -> Prompt:
    if me.act is None:
        if me.role is Role.WITCH:
            waiting = "no_knife_yet" if "antidote" in me.potions else "no_antidote"
            return Prompt("knifed" if me.knifed else waiting, me.knifed)
        if "dream" in offered and me.last_target in view.living:
            return Prompt("dream_again", me.last_target)
        if tasks := offered - {"kill", "pass"}:
            return Prompt(tasks.pop())
        if "pass" in offered:
            return Prompt("all_checked")
    if me.knife and not me.knife.closed:
        pick = next((target for seat, target in me.knife.picks if seat == view.viewer), None)
        return Prompt("knife_waits" if me.knife.waiting else "picked" if pick else "kill", pick)
    if me.knife and me.knifed:
        return Prompt("knife_set", me.knifed)
    if me.act and me.act.do == "check":
        return Prompt("found", *me.findings[-1])
    if me.act and me.act.do == "guard":
        return Prompt("guarding", me.act.target)
    return Prompt("done" if me.act else "sleep")
