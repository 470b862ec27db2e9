from werewolf.rules.card import Ability, Action, Card, Intent, Side
from werewolf.rules.commands import at_each
from werewolf.rules.effects import Act
from werewolf.rules.state import Turn
from werewolf.rules.texts import _, pgettext

CHECK = Action(
    "check",
    (Intent.INSPECT,),
    words="验 查",
    help=_("check a player"),
    label=_("Check"),
    prompt=_("Tap a player to check."),
    done=_("You checked %(who)s: %(answer)s."),
    recap=pgettext("deed", "Checks"),
    mark=("eye", pgettext("secret deed", "Checked")),
    icon="eye",
)


def check(turn: Turn, act: Act) -> None:
    card = turn.state[act.target].card
    turn.learn(act.seat, act.named[0], (card.seen_as or card.finding).value)


CARD = Card(
    "seer",
    Side.GOD,
    name=_("Seer"),
    rules=_(
        "Each night, checks one player and learns whether they are a wolf. The hidden wolf "
        "passes for good. So does the fox, which dies of being checked."
    ),
    notes=(
        _("The answer comes at once, and goes by the card: being a lover does not change it."),
        _("May check anyone alive, the same player again too, but cannot pass."),
    ),
    nicknames=("预",),
    night=Ability((CHECK,), lambda state, seat: at_each("check", state.living), use=check),
    reports="checks",
    threat=3,
)
