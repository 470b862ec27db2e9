"""What the ratings need to know of a finished game."""

from django.utils.translation import gettext as _

from damned.display.wording import ROLES
from damned.rules.cards import Role
from damned.rules.state import State
from records.elo import Ending
from records.registry import Rated

LONE_ESCAPE_BIAS = -2.0


def board(state: State) -> str:
    specials = sorted(hand.role for hand in state.hands if hand.role is not Role.VICTIM)
    return " ".join([str(len(state.hands)), *specials])


def endings(state: State) -> dict[str, Ending]:
    """Without a traitor the victims play against the manor. The EX has a second way to win."""
    dealt = {seat: hand.role for seat, hand in enumerate(state.hands, 1)}
    traitor = tuple(seat for seat, role in dealt.items() if role is Role.TRAITOR)
    ex = tuple(seat for seat, role in dealt.items() if role is Role.EX)
    found = {
        "victims": Ending(tuple(seat for seat in dealt if seat not in traitor)),
        "traitor" if traitor else "nobody": Ending(traitor),
    }
    if ex:
        found["ex_and_traitor" if traitor else "ex"] = Ending(ex + traitor, LONE_ESCAPE_BIAS)
    return found


def board_name(board: str) -> str:
    size, *specials = board.split()
    parts = [_("Table of %(size)s") % {"size": size}, *(str(ROLES[role]) for role in specials)]
    return " · ".join(parts if Role.TRAITOR in specials else [*parts, _("without a traitor")])


RATED = Rated(slug="damned", board=board, endings=endings, board_name=board_name)
