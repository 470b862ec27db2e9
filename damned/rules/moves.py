"""Where a player may go, by which way, and what their key can do there."""

from damned.rules.board import HALL, Board, Number
from damned.rules.commands import Command, KeyUse
from damned.rules.manor import Manor
from lobby.kit.rules import Seat


def route(board: Board, start: Number, end: Number) -> tuple[Number, ...] | None:
    """The rooms of one move, both ends included. The last may be shut."""
    if start == end:
        return (start,)
    if start in board.locked:
        return None
    if end in board.neighbours(start):
        return start, end
    for middle in board.neighbours(start):
        if middle not in board.locked and end in board.neighbours(middle):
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
