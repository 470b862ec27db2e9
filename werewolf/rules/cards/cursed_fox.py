from lobby.kit.rules import Seat
from werewolf.rules.card import KNIFE, SEER, Card, CauseTexts, Side
from werewolf.rules.effects import Act, Effect, Harm
from werewolf.rules.state import State
from werewolf.rules.texts import _


def when_hit(state: State, seat: Seat, act: Act) -> list[Effect]:
    return [Harm(seat, "checked", pierces=True)] if state[act.seat].role == SEER else []


CARD = Card(
    "cursedFox",
    Side.FOX,
    name=_("Cursed fox"),
    rules=_(
        "Plays alone: if it is alive when the good camp or the wolves would win, it wins instead. "
        "The knife cannot hurt it, but the seer’s check kills it."
    ),
    notes=(
        _(
            "Poison, exile, a shot, a dream and heartbreak all kill it. Nothing saves it from the"
            " seer’s check."
        ),
        _("It is neither god nor villager, and it cannot take a win from the lovers."),
    ),
    causes={
        "checked": CauseTexts(_("%(who)s dies of the seer’s check."), _("Died of the seer’s check"))
    },
    immune_to={KNIFE},
    when_hit=when_hit,
)
