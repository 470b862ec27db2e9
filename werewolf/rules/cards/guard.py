from lobby.kit.rules import Seat
from werewolf.rules.card import KNIFE, Ability, Action, Card, Intent, Side
from werewolf.rules.commands import Command, at_each
from werewolf.rules.effects import Act, Effect, Shield, remember_target
from werewolf.rules.state import State
from werewolf.rules.texts import _, pgettext

GUARD = Action(
    "guard",
    (Intent.HELP,),
    words="守 守卫",
    help=_("shield a player"),
    label=pgettext("button", "Guard"),
    prompt=_("Tap a player to guard. It may be you."),
    done=_("You are guarding %(who)s. You can change until dawn."),
    log=_("%(who)s guards %(whom)s."),
    recap=pgettext("deed", "Guards"),
    mark=("shield", pgettext("secret deed", "Guarded")),
    icon="shield",
)


def choices(state: State, seat: Seat) -> list[Command]:
    last = state[seat].last_target
    return at_each("guard", (other for other in state.living if other != last))


def effects(state: State, act: Act) -> list[Effect]:
    return [Shield(act.target, KNIFE, "guard")]


CARD = Card(
    "guard",
    Side.GOD,
    name=_("Guard"),
    rules=_(
        "Each night, shields one player from the knife, but never the same one two nights "
        "running. The shield stops nothing else, and it cancels the witch’s antidote."
    ),
    notes=(
        _("May shield himself, and may change his choice until dawn."),
        _("The shielded player is never told. Two shields on one player count as one."),
    ),
    night=Ability((GUARD,), choices, changeable=True, effects=effects),
    after_dawn=remember_target,
    is_cover=True,
)
