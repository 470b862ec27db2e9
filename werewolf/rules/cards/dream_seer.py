from lobby.kit.rules import Seat
from werewolf.rules.card import Ability, Action, Card, CauseTexts, Intent, Prompt, Side
from werewolf.rules.commands import Command, at_each
from werewolf.rules.effects import Act, Bond, Effect, Harm, Shield, remember_target
from werewolf.rules.secrets import Secrets
from werewolf.rules.state import State
from werewolf.rules.texts import _, pgettext

DREAM = Action(
    "dream",
    (Intent.HELP,),
    words="摄梦",
    help=_("put a player to sleep"),
    label=_("Put to sleep"),
    prompt=_("Tap a player to put to sleep."),
    log=_("%(who)s puts %(whom)s to sleep."),
    recap=pgettext("deed", "Puts to sleep"),
    mark=("moon", pgettext("secret deed", "Asleep")),
)


def choices(state: State, seat: Seat) -> list[Command]:
    return at_each("dream", state.others(seat))


def effects(state: State, act: Act) -> list[Effect]:
    if state[act.seat].last_hit == act.target:
        return [Harm(act.target, "dream", pierces=True)]
    return [Shield(act.target), Bond(act.seat, act.target, "dream")]


def prompt(me: Secrets, offered: tuple[Command, ...]) -> Prompt | None:
    again = Command("dream", me.last_target)
    text = _("Tap a player to put to sleep. Choosing %(who)s again kills them.")
    return Prompt(text, again.seats) if again in offered else None


CARD = Card(
    "dreamSeer",
    Side.GOD,
    name=_("Dream seer"),
    rules=_(
        "Each night, puts another player to sleep, safe from knife, poison and hunt. The sleeper "
        "dies if chosen two nights running, or if the dream seer dies that night."
    ),
    notes=(
        _(
            "The sleeper is not told. Sleep does not stop heartbreak, nor save a fox that the "
            "seer checks."
        ),
        _(
            "Dying by day, the dream seer takes nobody along. A hunter who dies dreaming has no "
            "shot."
        ),
    ),
    night=Ability((DREAM,), choices, effects=effects, prompt=prompt),
    causes={"dream": CauseTexts(_("%(who)s never wakes from the dream."), _("Died dreaming"))},
    after_dawn=remember_target,
    is_cover=True,
)
