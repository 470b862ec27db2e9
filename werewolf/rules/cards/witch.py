from lobby.kit.rules import Seat
from werewolf.rules.card import KNIFE, Ability, Action, Card, CauseTexts, Intent, Prompt, Side
from werewolf.rules.commands import Command, at_each
from werewolf.rules.effects import Act, Effect, Harm, Shield, remember_target
from werewolf.rules.secrets import Secrets
from werewolf.rules.state import State, Turn
from werewolf.rules.texts import _, pgettext

SAVE = Action(
    "save",
    (),
    words="救 解药",
    help=_("use the antidote"),
    label=_("Use the antidote"),
    log=_("%(who)s uses the antidote."),
    recap=pgettext("deed", "Saves"),
    mark=("potion", pgettext("secret deed", "Saved")),
    icon="potion",
    on_victim=True,
)
POISON = Action(
    "poison",
    (Intent.HARM,),
    words="毒",
    help=_("use the poison"),
    label=pgettext("button", "Poison"),
    log=_("%(who)s poisons %(whom)s."),
    recap=pgettext("deed", "Poisons"),
    mark=("skull", pgettext("secret deed", "Poisoned")),
    icon="potion",
    stake=0.6,
)


def choices(state: State, seat: Seat) -> list[Command]:
    self_save, knife, potions = state.options.self_save, state.night.knife, state[seat].potions
    may_save_herself = self_save == "always" or (self_save == "first" and state.day == 1)
    may_save = "antidote" in potions and knife is not None and (knife != seat or may_save_herself)
    poisons = at_each("poison", state.living) if "poison" in potions else []
    return [Command("save"), *poisons] if may_save else poisons


def pour(turn: Turn, act: Act) -> None:
    turn.state[act.seat].memory["antidote" if act.do == "save" else "poison"] = ()
    if act.do == "save":
        remember_target(turn, act.seat, act)


def effects(state: State, act: Act) -> list[Effect]:
    return [
        Shield(act.target, KNIFE, "antidote") if act.do == "save" else Harm(act.target, "poison")
    ]


def prompt(me: Secrets, offered: tuple[Command, ...]) -> Prompt:
    if me.knifed:
        return Prompt(_("The wolves chose %(who)s."), (me.knifed,))
    if me.awaits_victim:
        return Prompt(_("No victim yet. To use the antidote, wait for the wolves."))
    return Prompt(_("Your antidote is spent. Decide what to do tonight."))


CARD = Card(
    "witch",
    Side.GOD,
    name=_("Witch"),
    rules=_(
        "Is shown the wolves’ victim, and has one antidote and one poison for the whole game, "
        "never both in one night. A victim who is both saved and guarded still dies."
    ),
    notes=(
        _(
            "The antidote waits for the knife to be set. Her one choice a night is final, even if"
            " made before that."
        ),
        _(
            "Poison goes through the guard’s shield. It is wasted on the demon hunter and on a "
            "sleeper, and she is not told."
        ),
        _("By default she may save herself on the first night only."),
    ),
    night=Ability((SAVE, POISON), choices, may_pass=True, use=pour, effects=effects, prompt=prompt),
    causes={"poison": CauseTexts(_("%(who)s dies of poison."), _("Poisoned"))},
    potions={"antidote": _("Antidote"), "poison": pgettext("potion", "Poison")},
    knows_victim=True,
    threat=2.5,
    is_cover=True,
)
