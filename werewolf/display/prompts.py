"""What a viewer is asked to do right now."""

from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from lobby.kit.rules import Seat
from werewolf.rules import talk
from werewolf.rules.cards import Role
from werewolf.rules.commands import Command
from werewolf.rules.state import Phase
from werewolf.rules.views import Secrets, View

PROMPTS = {
    "watching": _("You are watching. Only public news reaches you."),
    "dead": _("You are out of the game. You can watch, and talk with the other dead."),
    "dead_at_a_table": _("You are out of the game. Turn your card over to read the dead’s chat."),
    "wait": _("Nothing is asked of you right now."),
    "sleep": _("Nothing is asked of you tonight. Wait for dawn."),
    "decoy": _("You have no task. Tap a player and mark them, so that nobody can tell."),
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
    "asked": _("%(who)s asks for your view. Answer under “Say…”."),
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


class Prompt(Struct, frozen=True):
    code: str
    about: Seat | None = None
    answer: str = ""


def prompt_for(view: View) -> Prompt:
    me, offered = view.me, {choice.do for choice in view.choices}
    if me is None:
        return Prompt("watching")
    if view.viewer not in view.in_play:
        return Prompt("dead_at_a_table" if view.options.one_room else "dead")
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
    if asker := talk.asker(view.talk, int(view.viewer)):
        return Prompt("asked", asker)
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
    return Prompt("done" if me.act else "decoy" if view.options.one_room else "sleep")
