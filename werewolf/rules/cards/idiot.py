from werewolf.rules.card import Card, Side
from werewolf.rules.texts import _

CARD = Card(
    "idiot",
    Side.GOD,
    name=_("Idiot"),
    rules=_(
        "Survives every exile by showing this card, but has no vote from then on. Anything else "
        "kills as usual."
    ),
    notes=(
        _("Once shown, can still speak and be voted for, and still counts as a god."),
        _(
            "An exile that he survives ends the day, spares his lover and tells the gravekeeper "
            "nothing."
        ),
    ),
    repeats=True,
    survives_exile=_("%(who)s shows the idiot’s card and lives, but has no vote any more."),
    threat=1,
)
