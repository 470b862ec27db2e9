"""Where a player may go, by which way, and what their key can do there."""

from functools import lru_cache

from damned.rules.board import HALL, Floorplan, Number
from damned.rules.commands import Command, KeyUse
from damned.rules.manor import Manor
from lobby.kit.rules import Seat


@lru_cache(maxsize=4096)
def route(board: Floorplan, start: Number, end: Number) -> tuple[Number, ...] | None:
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
    pawn = manor[seat]
    return list(moves_from(manor.board, pawn.room, pawn.key, may_stay(manor, pawn.room)))


@lru_cache(maxsize=1024)
def moves_from(
    board: Floorplan, here: Number, has_key: bool, can_stay: bool
) -> tuple[Command, ...]:
    found: list[Command] = []
    in_reach = (room for room in (HALL, *board.numbers) if route(board, here, room))
    for room in in_reach:
        stays, is_shut = room == here, room in board.locked
        if can_stay if stays else not is_shut:
            found.append(Command("move", to=room))
        if has_key:
            uses: dict[KeyUse, bool] = {
                "unlock": is_shut,
                "lock": board.can_be_locked(room),
                "lock_behind": not (stays or is_shut) and board.can_be_locked(here),
            }
            found += [Command("move", to=room, key=key) for key, legal in uses.items() if legal]
    return tuple(found)
