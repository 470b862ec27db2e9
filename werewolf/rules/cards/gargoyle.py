from lobby.kit.rules import Seat
from werewolf.rules.card import Ability, Card, KnifeRank, Prompt, Side, Stage
from werewolf.rules.cards.seer import CHECK
from werewolf.rules.commands import PASS, Command, at_each
from werewolf.rules.effects import Act
from werewolf.rules.secrets import Secrets
from werewolf.rules.state import State, Turn
from werewolf.rules.texts import _


def choices(state: State, seat: Seat) -> list[Command]:
    checked = dict(state[seat].findings)
    return at_each("check", (other for other in state.others(seat) if other not in checked))


def check(turn: Turn, act: Act) -> None:
    turn.learn(act.seat, act.named[0], turn.state[act.target].role)


def prompt(me: Secrets, offered: tuple[Command, ...]) -> Prompt | None:
    return Prompt(_("You have checked everyone who is still alive.")) if PASS in offered else None


CARD = Card(
    "gargoyle",
    Side.WOLF,
    name=_("Gargoyle"),
    rules=_(
        "A wolf who neither knows the pack nor is known by it. Each night, before the knife, "
        "learns one new player’s exact card. Takes up the knife as the last wolf alive."
    ),
    notes=(
        _("The seer sees it as a wolf. Its own check does the fox no harm."),
        _("Passes only when it has checked everyone alive, and cannot explode."),
    ),
    night=Ability((CHECK,), choices, stage=Stage.BEFORE_KNIFE, use=check, prompt=prompt),
    knife=KnifeRank.LAST,
    learns_cards=True,
)
