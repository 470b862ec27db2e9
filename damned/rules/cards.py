"""Role cards and clue cards."""

from enum import StrEnum
from functools import cache, lru_cache

from damned.rules.board import Colour, Floorplan, Function, Number, numbers_of

SIZES = range(3, 10)
LARGEST_MINI = 4
LEVELS = (1, 2, 3)

Card = int | str  # a room's number, a colour, or "lock" or "no_lock"
BLANKS: dict[Card, int] = {13: 6, 0: 7, "black": 9}  # each with the fewest players that have it
# The levels of two cards, lower first, and the level that they merge into.
MERGES = {
    Function.UPGRADE: {(1, 1): 2, (1, 2): 3},
    Function.DOWNGRADE: {(1, 3): 2, (2, 3): 1, (1, 2): 1},
}


class Role(StrEnum):
    VICTIM = "victim"
    TRAITOR = "traitor"
    EX = "ex"
    SP = "sp"


def is_mini(players: int) -> bool:
    return players <= LARGEST_MINI


def pile(players: int, sp: bool) -> list[Role]:
    """The cards from which one for each player is drawn, before the traitor is added."""
    specials = [] if is_mini(players) else [Role.EX, Role.SP] if sp else [Role.EX]
    return [Role.VICTIM] * 9 + specials


def level_of(card: Card) -> int:
    return 1 if isinstance(card, int) else 3 if card in ("lock", "no_lock") else 2


@lru_cache(maxsize=8192)
def ruled_out_by(card: Card, board: Floorplan) -> tuple[Number, ...]:
    if level_of(card) == 3:
        return tuple(n for n in board.numbers if (n in board.locks) == (card == "lock"))
    if isinstance(card, int):
        return (card,) if card in board.numbers else ()
    return tuple(n for n in board.numbers if board[n].colour == card)


@cache
def possible_cards(players: int) -> tuple[Card, ...]:
    """Every card that a game of this size could hold, wherever its safe room is."""
    mini = is_mini(players)
    blanks = [card for card, fewest in BLANKS.items() if players >= fewest]
    locks = [] if mini else ["lock", "no_lock"]
    cards: list[Card] = [*numbers_of(mini), *(colour.value for colour in Colour), *locks, *blanks]
    return tuple(sorted(cards, key=level_of))


def true_cards(board: Floorplan, safe: Number, players: int) -> list[Card]:
    return [card for card in possible_cards(players) if safe not in ruled_out_by(card, board)]
