from lobby.kit.rules import Seat
from werewolf.rules.card import EXILE, Card, Side
from werewolf.rules.state import Turn
from werewolf.rules.texts import _


def read_the_grave(turn: Turn, seat: Seat) -> None:
    for other, player in enumerate(turn.state.players, 1):
        if player.death and (player.death.cause, player.death.day) == (EXILE, turn.state.day - 1):
            turn.learn(seat, other, player.card.finding.value)


CARD = Card(
    "gravekeeper",
    Side.GOD,
    name=_("Gravekeeper"),
    rules=_("At nightfall, learns whether the player just exiled was a wolf."),
    notes=(
        _(
            "Hears only of a player whom the vote itself killed. The hidden wolf shows as a wolf,"
            " and the fox as good."
        ),
    ),
    reports="graves",
    at_nightfall=read_the_grave,
)
