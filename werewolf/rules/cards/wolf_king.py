from werewolf.rules.card import EXILE, KNIFE, Card, Gun, KnifeRank, Side
from werewolf.rules.cards.hunter import SHOT
from werewolf.rules.cards.wolf import BLAST
from werewolf.rules.texts import _

CARD = Card(
    "wolfKing",
    Side.WOLF,
    name=_("Wolf king"),
    rules=_(
        "Hunts with the pack. When knifed or exiled, may shoot one player, as a hunter does. "
        "Exploding gives him no shot."
    ),
    notes=(
        _("On his board a shooter shows a gun but no card, so he can pass for the hunter."),
        _("Poison, a duel or heartbreak leaves no shot. Nor does a death that decides the game."),
        _("The pack knows which of them he is."),
    ),
    nicknames=("黑狼王", "狼枪"),
    day=BLAST,
    gun=Gun(SHOT, after={KNIFE, EXILE}, anonymous=True),
    knife=KnifeRank.PACK,
    known_to_pack=True,
)
