from lobby.kit.rules import Seat
from werewolf.rules.card import Action, Card, CauseTexts, Intent, Side, Skill, Strike
from werewolf.rules.commands import Command, at_each
from werewolf.rules.events import Duelled
from werewolf.rules.state import State, Turn
from werewolf.rules.texts import _

DUEL = "duel"
CHALLENGE = Action(
    "duel",
    (Intent.HARM,),
    words="决斗",
    help=_("duel a player"),
    label=_("Duel"),
    warning=_("Duel? You have only this one. If they are no wolf, you die."),
    stake=0.65,
)


def choices(state: State, seat: Seat) -> list[Command]:
    return [] if state[seat].revealed else at_each("duel", state.others(seat))


def duel(turn: Turn, seat: Seat, command: Command) -> Strike:
    (target,) = command.seats
    won = turn.state[target].card.side is Side.WOLF
    turn.announce(Duelled(seat, target, won))
    if not won:
        turn.state.spared.append(target)
    return Strike(target if won else seat, DUEL, ends_day=won)


CARD = Card(
    "knight",
    Side.GOD,
    name=_("Knight"),
    rules=_(
        "Once a game, by day, may duel a player. A wolf dies and night falls at once. Against "
        "anyone else, it is the knight who dies."
    ),
    notes=(
        _(
            "Every wolf loses a duel, the hidden wolf and the gargoyle too, with no shot and no "
            "charm. The fox is no wolf."
        ),
        _(
            "After a lost duel the day goes on. Ballots stand, except those cast for the newly "
            "dead."
        ),
    ),
    day=Skill(CHALLENGE, choices, duel),
    causes={DUEL: CauseTexts(_("%(who)s falls in the duel."), _("Fell in a duel"))},
)
