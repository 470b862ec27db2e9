from werewolf.rules.card import Camp, Card, KnifeRank, Side
from werewolf.rules.texts import _

CARD = Card(
    "hiddenWolf",
    Side.WOLF,
    name=_("Hidden wolf"),
    rules=_(
        "Knows the pack and reads its chat, unknown to it, and looks good to the seer. Takes up "
        "the knife once the pack is dead."
    ),
    notes=(
        _(
            "The gargoyle, the gravekeeper, the knight and the demon hunter all see through the "
            "disguise."
        ),
        _("Never writes in the wolves’ chat, and cannot explode."),
    ),
    knife=KnifeRank.HEIR,
    knows_pack=True,
    seen_as=Camp.GOOD,
)
