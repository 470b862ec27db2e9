"""What the ratings need to know of a finished game."""

from django.utils.translation import gettext as _

from records.elo import Ending
from records.registry import Rated
from werewolf.display import roles
from werewolf.rules.boards import read_board, write_board
from werewolf.rules.card import Camp
from werewolf.rules.state import State

THIRD_PARTY_BIAS = -1.0


def board(state: State) -> str:
    """Lovers with a camp of their own make another game of the same cards."""
    has_lovers = any(player.camp is Camp.LOVERS for player in state.players)
    cards = write_board([player.role for player in state.players])
    return f"{cards} {state.options.win}{' lovers' if has_lovers else ''}"


def endings(state: State) -> dict[str, Ending]:
    found = {}
    for camp in Camp:
        seats = tuple(seat for seat, player in enumerate(state.players, 1) if player.camp is camp)
        if seats or camp is Camp.GOOD:  # which wins when no wolf is left, even with no members
            found[camp.value] = Ending(
                seats, 0 if camp in (Camp.GOOD, Camp.WOLF) else THIRD_PARTY_BIAS
            )
    return found


def board_name(board: str) -> str:
    written, win, *lovers = board.split()
    cards = read_board(written)
    parts = [
        f"{roles.NAMES[card]} × {cards.count(card)}" if cards.count(card) > 1 else roles.NAMES[card]
        for card in dict.fromkeys(cards)
    ]
    if win == "total":
        parts.append(_("wolves must kill everyone"))
    if lovers:
        parts.append(_("lovers as a third camp"))
    return " · ".join(map(str, parts))


RATED = Rated(slug="werewolf", board=board, endings=endings, board_name=board_name)
