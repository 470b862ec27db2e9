"""Each card's name, rules and picture."""

from werewolf.display.wording import lazy
from werewolf.rules.card import CARDS

NAMES = {role: lazy(card.name) for role, card in CARDS.items()}
RULES = {role: lazy(card.rules) for role, card in CARDS.items()}


def picture(role: str) -> str:
    return f"werewolf/cards/{role}.svg"
