from werewolf.rules.card import EXILE, KNIFE, Card, CauseTexts, Gun, Side
from werewolf.rules.texts import _

SHOT = "shot"

CARD = Card(
    "hunter",
    Side.GOD,
    name=_("Hunter"),
    rules=_(
        "When knifed or exiled, is revealed and may shoot one player. Any other death, poison "
        "above all, leaves no shot."
    ),
    notes=(
        _("If his death decides the game, it ends before he shoots."),
        _(
            "His shot kills an idiot or the fox outright. A beauty whom he shoots takes her "
            "charmed player along."
        ),
    ),
    gun=Gun(SHOT, after={KNIFE, EXILE}),
    causes={SHOT: CauseTexts(_("%(who)s is shot."), _("Shot"))},
    threat=0.8,
    is_cover=True,
)
