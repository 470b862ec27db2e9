from lobby.kit.rules import Refused, Seat
from werewolf.rules.card import Action, Card, CauseTexts, KnifeRank, Side, Skill, Strike
from werewolf.rules.commands import Command
from werewolf.rules.state import Turn
from werewolf.rules.texts import _, pgettext

EXPLODE = "explode"


def explode(turn: Turn, seat: Seat, command: Command) -> Strike:
    if all(turn.state[other].card.side is not Side.WOLF for other in turn.state.others(seat)):
        raise Refused("last_wolf")
    return Strike(seat, EXPLODE, ends_day=True)


BLAST = Skill(
    Action(
        "explode",
        (),
        words="自爆",
        help=_("explode"),
        label=_("Explode"),
        warning=_("Explode? You die at once, everyone sees your card, and night falls."),
    ),
    lambda state, seat: [Command("explode")],  # also to the last wolf, who may not know that it is
    explode,
)


CARD = Card(
    "wolf",
    Side.WOLF,
    name=pgettext("card", "Wolf"),
    rules=_(
        "Each night, agrees with the pack on one victim. By day, may explode: dying in the open "
        "to cancel the vote and bring on the night. The last wolf cannot."
    ),
    notes=(
        _(
            "The knife is set when all who hold it pick the same player, who may be one of them. "
            "If time runs out, the most picked dies."
        ),
        _(
            "The pack does not know the hidden wolf or the gargoyle, and must wait for the "
            "gargoyle’s check."
        ),
    ),
    repeats=True,
    day=BLAST,
    knife=KnifeRank.PACK,
    causes={EXPLODE: CauseTexts(_("%(who)s explodes. There is no vote today."), _("Exploded"))},
)
