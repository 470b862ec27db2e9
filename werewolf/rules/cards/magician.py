from itertools import combinations

from lobby.kit.rules import Seat
from werewolf.rules.card import Ability, Action, Card, Intent, Prompt, Side, Stage
from werewolf.rules.commands import PASS, Command
from werewolf.rules.effects import Act, Effect, Redirect
from werewolf.rules.secrets import Secrets
from werewolf.rules.state import State, Turn
from werewolf.rules.texts import _, pgettext

SWAPPED = "swapped"
SWAP = Action(
    "swap",
    (Intent.HELP, Intent.HARM),
    words="换 交换",
    help=_("swap two players for the night"),
    label=_("Swap"),
    prompt=_("Tap two players to swap for tonight. You may be one of them."),
    done=_("You swapped %(who)s. Wait for dawn."),
    log=_("%(who)s swaps %(whom)s."),
    recap=pgettext("deed", "Swaps"),
    mark=("spark", pgettext("secret deed", "Swapped")),
    icon="spark",
    stake=0.4,
)


def choices(state: State, seat: Seat) -> list[Command]:
    swapped = state[seat].memory.get(SWAPPED, ())
    fresh = (other for other in state.living if other not in swapped)
    return [Command("swap", targets=pair) for pair in combinations(fresh, 2)]


def remember(turn: Turn, act: Act) -> None:
    memory = turn.state[act.seat].memory
    memory[SWAPPED] = tuple(sorted(memory.get(SWAPPED, ()) + act.named))


def effects(state: State, act: Act) -> list[Effect]:
    one, other = act.named
    return [Redirect(one, other), Redirect(other, one)]


def prompt(me: Secrets, offered: tuple[Command, ...]) -> Prompt | None:
    return Prompt(_("No two players are left to swap.")) if offered == (PASS,) else None


CARD = Card(
    "magician",
    Side.GOD,
    name=_("Magician"),
    rules=_(
        "Each night, before anyone else acts, may swap two players: whatever is aimed at one that "
        "night lands on the other. Each player can be swapped once a game."
    ),
    notes=(
        _("May swap himself. Nobody is told of a swap, and it ends at dawn."),
        _(
            "The witch is told whom the wolves named, and her antidote saves whoever is really "
            "hit. A check is answered for the player it lands on."
        ),
    ),
    night=Ability(
        (SWAP,),
        choices,
        stage=Stage.EARLY,
        may_pass=True,
        use=remember,
        effects=effects,
        prompt=prompt,
    ),
    memory={SWAPPED: _("Already swapped")},
    is_cover=True,
)
