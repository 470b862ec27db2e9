from itertools import combinations

from lobby.kit.rules import Seat
from werewolf.rules.card import Ability, Action, Camp, Card, Intent, Side
from werewolf.rules.commands import Command
from werewolf.rules.effects import Act
from werewolf.rules.events import Linked
from werewolf.rules.state import State, Turn
from werewolf.rules.texts import _, pgettext

LINK = Action(
    "link",
    (Intent.HELP, Intent.HELP),
    words="情侣 连",
    help=_("make two lovers"),
    label=_("Link"),
    prompt=_("Tap two players to make them lovers."),
    recap=pgettext("deed", "Links"),
    icon="heart",
)


def choices(state: State, seat: Seat) -> list[Command]:
    return [Command("link", targets=pair) for pair in combinations(state.living, 2)]


def link(turn: Turn, act: Act) -> None:
    state = turn.state
    state.lovers = act.named
    first, second = (state[lover].card.camp for lover in state.lovers)
    for member in (act.seat, *state.lovers):
        state[member].camp = first if first is second else Camp.LOVERS
    turn.whisper(Linked(state.lovers), (act.seat, *state.lovers))


CARD = Card(
    "cupid",
    Side.GOD,
    name=_("Cupid"),
    rules=_(
        "On the first night, makes two players lovers: when one dies, so does the other. Cupid "
        "joins their camp. A pair from different camps forms its own, and must outlive everyone."
    ),
    notes=(
        _(
            "May be one of the pair. The lovers learn each other’s seats, but not their cards or "
            "their new camp."
        ),
        _(
            "Two good cards stay good, and two wolves bring Cupid into their camp. While a mixed "
            "pair lives, nobody else can win."
        ),
        _("Whoever dies of heartbreak uses no power."),
    ),
    night=Ability((LINK,), choices, nights=range(1, 2), use=link),
    knows_lovers=True,
)
