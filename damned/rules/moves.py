"""Where a player may go, by which way, and what their key can do there."""

from functools import lru_cache

from damned.rules.board import HALL, Floorplan, Number, neighbours_of, numbers_of
from damned.rules.commands import Command, KeyUse
from damned.rules.manor import Manor
from lobby.kit.rules import Seat


def route(board: Floorplan, start: Number, end: Number) -> tuple[Number, ...] | None:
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
    pawn = manor[seat]
    return list(moves_from(manor.board, pawn.room, pawn.key, may_stay(manor, pawn.room)))


@lru_cache(maxsize=1024)
def moves_from(
    board: Floorplan, here: Number, has_key: bool, can_stay: bool
) -> tuple[Command, ...]:
    found: list[Command] = []
    for room in _within_a_move(board.is_mini, board.locked, here):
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


@lru_cache(maxsize=4096)
def _within_a_move(mini: bool, locked: tuple[Number, ...], here: Number) -> tuple[Number, ...]:
    return tuple(room for room in (HALL, *numbers_of(mini)) if _route(mini, locked, here, room))
