"""Where a player may go, by which way, and what their key can do there."""

from functools import lru_cache

from damned.rules.board import HALL, Board, Number, neighbours_of
from damned.rules.commands import Command, KeyUse
from damned.rules.manor import Manor
from lobby.kit.rules import Seat


def route(board: Board, start: Number, end: Number) -> tuple[Number, ...] | None:
    """The rooms of one move, both ends included. The last may be shut."""
    return _route(board.is_mini, board.locked, start, end)


@lru_cache(maxsize=4096)
def _route(
    mini: bool, locked: tuple[Number, ...], start: Number, end: Number
) -> tuple[Number, ...] | None:
    if start == end:
        return (start,)
    if start in locked:
        return None
    if end in neighbours_of(start, mini):
        return start, end
    for middle in neighbours_of(start, mini):
        if middle not in locked and end in neighbours_of(middle, mini):
            return start, middle, end
    return None


def may_stay(manor: Manor, here: Number) -> bool:
    locked = manor.board.locked
    walled_in = here in locked or all(room in locked for room in manor.board.neighbours(here))
    return here == HALL or manor.moves_left == 1 or walled_in


def legal_moves(manor: Manor, seat: Seat) -> list[Command]:
    board, pawn = manor.board, manor[seat]
    found: list[Command] = []
    for room in (HALL, *board.numbers):
        if route(board, pawn.room, room) is None:
            continue
        stays, is_shut = room == pawn.room, room in board.locked
        allowed: dict[KeyUse | None, bool] = {
            None: may_stay(manor, room) if stays else not is_shut,
            "unlock": pawn.key and is_shut,
            "lock": pawn.key and board.can_be_locked(room),
            "lock_behind": pawn.key and not (stays or is_shut) and board.can_be_locked(pawn.room),
        }
        found += [Command("move", to=room, key=key) for key, legal in allowed.items() if legal]
    return found
