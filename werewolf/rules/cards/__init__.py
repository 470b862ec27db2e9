"""Finds the `CARD` of every module here, and derives the groups that the rules need."""

from importlib import import_module
from pkgutil import iter_modules

from werewolf.rules.card import CARDS, Card, KnifeRank, Side

# Within a side these come first, and the rest by name. Stored boards and ratings use this order.
_FIRST = ["villager", "seer", "witch", "hunter", "guard", "idiot", "knight", "cupid", "gravekeeper"]
_FIRST += ["demonHunter", "dreamSeer", "wolf", "whiteWolf", "wolfBeauty", "hiddenWolf", "gargoyle"]


def _place(card: Card) -> tuple[Side, int, str]:
    return card.side, _FIRST.index(card.role) if card.role in _FIRST else len(_FIRST), card.role


_found = (import_module(f"{__name__}.{module.name}").CARD for module in iter_modules(__path__))
CARDS.update({card.role: card for card in sorted(_found, key=_place)})

VILLAGERS, GODS, WOLF_CARDS = (
    frozenset(role for role, card in CARDS.items() if card.side is side)
    for side in (Side.VILLAGER, Side.GOD, Side.WOLF)
)
KNIFE_SUCCESSION = [frozenset(r for r, it in CARDS.items() if it.knife is k) for k in KnifeRank]
PACK = KNIFE_SUCCESSION[0]
WOLF_CHAT = PACK | {role for role, card in CARDS.items() if card.knows_pack}
ACTIONS = {action.do: action for card in CARDS.values() for action in card.actions}
SKILLS = frozenset(card.day.action.do for card in CARDS.values() if card.day)
