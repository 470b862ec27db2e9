"""Which cards a table may play with."""

import re
from collections import Counter
from collections.abc import Sequence

from lobby.kit.rules import Refused
from werewolf.rules.card import CARDS, Role
from werewolf.rules.cards import GODS, WOLF_CARDS
from werewolf.rules.options import Template

SIZES: dict[Template, range] = {"standard": range(4, 19), "noVillagers": range(6, 19)}

# Villagers fill whatever seats a standard board leaves.
_STANDARD = {
    4: "wolf seer",
    5: "wolf seer",
    6: "wolf wolf seer",
    7: "wolf wolf seer witch",
    8: "wolf wolf seer witch hunter",
    9: "wolf wolf wolf seer witch hunter",
    10: "wolf wolf wolf seer witch hunter cupid",
    11: "wolf wolf hiddenWolf seer witch hunter idiot gravekeeper",
    12: "wolf wolf wolf hiddenWolf seer witch hunter idiot gravekeeper",
}
_NO_VILLAGERS = {
    6: "wolf whiteWolf seer witch hunter knight",
    7: "wolf whiteWolf seer witch hunter knight idiot",
    8: "wolf wolf whiteWolf seer witch hunter knight guard",
    9: "wolf wolf whiteWolf seer witch hunter knight guard cupid",
    10: "wolf wolf whiteWolf seer witch hunter knight guard cupid idiot",
    11: "wolf wolf wolf whiteWolf seer witch hunter knight guard cupid idiot",
    12: "wolf wolf wolf whiteWolf seer witch hunter knight guard cupid idiot idiot",
}
_LARGE_TABLE_GODS = "seer witch hunter idiot guard"
_LARGE_TABLE_EXTRAS = "cupid knight whiteWolf idiot guard knight whiteWolf idiot"


def template_board(template: Template, players: int) -> list[Role]:
    if players not in SIZES[template]:
        raise Refused("table_size")
    listed = _STANDARD if template == "standard" else _NO_VILLAGERS
    large = "wolf " * (5 if players >= 17 else 4) + _LARGE_TABLE_GODS
    rest = "villager " * players if template == "standard" else _LARGE_TABLE_EXTRAS
    return f"{listed.get(players, large)} {rest}".split()[:players]


def check_board(cards: Sequence[Role]) -> None:
    """A board keeps the limits of a hand-picked one, or is exactly a template."""
    if len(cards) not in SIZES["standard"]:
        raise Refused("table_size")
    counts = Counter(cards)
    if not counts.keys() <= CARDS.keys():
        raise Refused("no_such_card")
    for template, sizes in SIZES.items():
        if len(cards) in sizes and counts == Counter(template_board(template, len(cards))):
            return
    if WOLF_CARDS.isdisjoint(cards):
        raise Refused("board_needs_wolf")
    if GODS.isdisjoint(cards):
        raise Refused("board_needs_god")
    if any(count > 1 and not CARDS[role].repeats for role, count in counts.items()):
        raise Refused("board_repeats_card")


def write_board(cards: Sequence[Role]) -> str:
    """A board as it stands in a link or a room's options, such as `wolf2-seer-villager3`."""
    counts = Counter(cards)
    return "-".join(
        f"{role}{counts[role] if counts[role] > 1 else ''}" for role in CARDS if counts[role]
    )


def read_board(text: str) -> list[Role]:
    """Any cards, legal as a board or not."""
    by_name = {role.lower(): role for role in CARDS}
    cards: list[Role] = []
    for part in filter(None, text.strip().lower().split("-")):
        found = re.fullmatch(r"([a-z]+)(\d{0,2})", part)
        if found is None or found[1] not in by_name or len(cards) > SIZES["standard"][-1]:
            raise Refused("unreadable_board")
        cards += [by_name[found[1]]] * int(found[2] or 1)
    return cards
