"""What a viewer is asked to do right now."""

from werewolf.rules import talk
from werewolf.rules.card import Prompt
from werewolf.rules.cards import ACTIONS
from werewolf.rules.secrets import Secrets
from werewolf.rules.state import Phase
from werewolf.rules.texts import _
from werewolf.rules.views import View

# The tasks that call a player to the page, by their names there.
TURNS = {
    "discuss": Prompt(_("Talk it over. Tap a seat to accuse someone.")),
    "speak": Prompt(_("It is your turn to speak.")),
    "vote": Prompt(_("Tap the player you want to exile.")),
    "elect": Prompt(_("Tap the candidate you want as sheriff.")),
    "shoot": Prompt(_("You may take one player with you. Tap them.")),
    "badge": Prompt(_("Tap the player who gets your badge.")),
    "signup": Prompt(_("Do you want to run for sheriff?")),
    "last_words": Prompt(_("Say your last words.")),
}


def prompt_for(view: View) -> Prompt:
    me, offered = view.me, {choice.do for choice in view.choices}
    if me is None:
        return Prompt(_("You are watching. Only public news reaches you."))
    if view.viewer not in view.in_play:
        if view.options.one_room:
            return Prompt(
                _("You are out of the game. Turn your card over to read the dead’s chat.")
            )
        return Prompt(_("You are out of the game. You can watch, and talk with the other dead."))
    if view.phase is Phase.NIGHT:
        return _night_task(view, me) or _after_the_task(view, me)
    if view.floor == view.viewer:
        tasks = {Phase.SHOT: "shoot", Phase.BADGE: "badge", Phase.LAST_WORDS: "last_words"}
        return TURNS[tasks.get(view.phase, "speak")]
    if view.floor:
        return Prompt(_("%(who)s has the floor."), (view.floor,))
    if view.phase in (Phase.VOTE, Phase.ELECTION):
        if me.ballot and me.ballot.target:
            return Prompt(
                _("You voted for %(who)s. You can change until the count."), me.ballot.seats
            )
        if me.ballot:
            return Prompt(_("You abstained. You can change until the count."))
        if "abstain" not in offered:
            return Prompt(_("You have no ballot in this vote."))
        return TURNS["vote" if view.phase is Phase.VOTE else "elect"]
    if view.phase is Phase.SIGNUP:
        return TURNS["signup"] if offered else Prompt(_("Nothing is asked of you right now."))
    if "ready" not in offered:
        return Prompt(_("You are ready. The vote opens when everyone is."))
    if asker := talk.asker(view.talk, int(view.viewer)):
        return Prompt(_("%(who)s asks for your view. Answer under “Say…”."), (asker,))
    if "accuse" in offered:
        return TURNS["discuss"]
    return Prompt(_("Talk it over, and say when you are ready to vote."))


def _night_task(view: View, me: Secrets) -> Prompt | None:
    if me.held_back:
        return Prompt(_("Other cards act first. Your turn comes in a moment."))
    ability = me.card.night
    if ability and me.act is None and any(choice.do != "kill" for choice in view.choices):
        if ability.prompt and (own := ability.prompt(me, view.choices)):
            return own
        if text := ability.actions[0].prompt:
            return Prompt(text)
    if me.knife is None or me.knife.closed:
        return None
    if me.knife.waiting:
        return Prompt(_("The knife is waiting for the gargoyle."))
    if pick := dict(me.knife.picks).get(int(view.viewer)):
        return Prompt(_("You picked %(who)s. The knife is set once all agree."), (pick,))
    return Prompt(_("Tap tonight’s victim. All who hold the knife must agree."))


def _after_the_task(view: View, me: Secrets) -> Prompt:
    if me.knife and me.knifed:
        return Prompt(_("The knife is set on %(who)s. Wait for dawn."), (me.knifed,))
    if me.act and me.act.do in ACTIONS and (text := ACTIONS[me.act.do].done):
        return Prompt(text, me.act.seats, dict(me.findings).get(me.act.target or 0, ""))
    if me.act:
        return Prompt(_("Your night’s work is done. Wait for dawn."))
    if view.options.one_room:
        return Prompt(_("You have no task. Tap a player and mark them, so that nobody can tell."))
    return Prompt(_("Nothing is asked of you tonight. Wait for dawn."))
