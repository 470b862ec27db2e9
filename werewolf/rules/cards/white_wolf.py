from werewolf.rules.card import Card, CauseTexts, Gun, KnifeRank, Side
from werewolf.rules.cards.wolf import BLAST, EXPLODE
from werewolf.rules.texts import _

WOLF_SHOT = "wolf_shot"

CARD = Card(
    "whiteWolf",
    Side.WOLF,
    name=_("White wolf"),
    rules=_(
        "Hunts with the pack. On exploding by day, may shoot one player, who gets no shot in "
        "return. No other death gives this shot."
    ),
    notes=(
        _(
            "The pack knows which of them he is. A beauty whom he shoots takes nobody along, but "
            "a lover still follows."
        ),
    ),
    day=BLAST,
    gun=Gun(WOLF_SHOT, after={EXPLODE}),
    knife=KnifeRank.PACK,
    causes={
        WOLF_SHOT: CauseTexts(_("%(who)s is shot by the white wolf."), _("Shot by the white wolf"))
    },
    known_to_pack=True,
)
