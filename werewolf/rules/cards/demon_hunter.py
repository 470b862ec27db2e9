from lobby.kit.rules import Seat
from werewolf.rules.card import Ability, Action, Card, CauseTexts, Intent, Side
from werewolf.rules.commands import Command, at_each
from werewolf.rules.effects import Act, Effect, Harm
from werewolf.rules.state import State
from werewolf.rules.texts import _, pgettext

HUNT = Action(
    "hunt",
    (Intent.HARM,),
    words="狩猎",
    help=_("hunt a player"),
    label=_("Hunt"),
    prompt=_("Tap a player to hunt. If they are no wolf, you die."),
    log=_("%(who)s hunts %(whom)s."),
    recap=pgettext("deed", "Hunts"),
    mark=("swords", pgettext("secret deed", "Hunted")),
    icon="swords",
    stake=0.75,
)


def choices(state: State, seat: Seat) -> list[Command]:
    return at_each("hunt", state.others(seat))


def effects(state: State, act: Act) -> list[Effect]:
    is_wolf = state[act.target].card.side is Side.WOLF
    return [Harm(act.target, "hunt") if is_wolf else Harm(act.seat, "backlash")]


CARD = Card(
    "demonHunter",
    Side.GOD,
    name=_("Demon hunter"),
    rules=_(
        "From the second night on, may hunt one player. A wolf dies at dawn; a wrong guess kills "
        "the demon hunter. Poison does no harm."
    ),
    notes=(
        _(
            "Neither shield nor antidote stops a hunt or its backlash, but sleep does. The hidden"
            " wolf is fair game; the fox is not."
        ),
        _("Dawn names no causes, so he must work out for himself what happened."),
    ),
    night=Ability((HUNT,), choices, nights=range(2, 10_000), may_pass=True, effects=effects),
    causes={
        "hunt": CauseTexts(_("%(who)s is hunted down."), _("Hunted down")),
        "backlash": CauseTexts(
            _("%(who)s dies for hunting the wrong player."), _("Hunted the wrong player")
        ),
    },
    immune_to={"poison"},
    is_cover=True,
)
