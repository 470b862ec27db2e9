from werewolf.rules.card import Card, Side
from werewolf.rules.texts import _

CARD = Card(
    "villager",
    Side.VILLAGER,
    name=_("Villager"),
    rules=_("No power but a voice and a vote. Listen well, and exile the wolves."),
    notes=(
        _(
            "Under side kill, the wolves win as the last villager dies. On a board without "
            "villagers only the gods count."
        ),
    ),
    nicknames=("平民", "民"),
    repeats=True,
)
