"""The best move, looking no further than the next: a naive bot's, and the coach's advice."""

from damned.bots import beliefs
from damned.bots.beliefs import Odds
from damned.rules import record
from damned.rules.board import HALL, Floorplan, Function, Number
from damned.rules.cards import MERGES
from damned.rules.commands import Command
from damned.rules.forecast import forecast
from damned.rules.manor import Manor, Pawn
from damned.rules.moves import legal_moves, moves_from, route
from damned.rules.state import Phase
from damned.rules.views import View
from lobby.kit.rules import Seat

CURE, DRAW, DISCARD, WATCH, DEFUSAL, KEY, UNLOCK = 3.0, 3.0, 1.0, 1.5, 2.5, 0.6, 0.8
MERGE = {1: 1.5, 2: 5.0, 3: 6.0}  # by the level that it makes
OFFER_TO_MERGE = 2.2  # going ahead, in the hope that a partner follows
KEEPING_ONES_WORD = 1.0
IN_TIME = 20.0  # being able to reach the safe room outweighs all else
DOUBT = 0.05  # the chance of the second-best room, below which more clues add little
NEXT_ROUND = 0.15  # the worth of a gain that is one move further off


def headings(view: View) -> dict[Seat, Number]:
    return record.destinations(view.claims, view.manor.round)


def best_move(view: View, seat: Seat, chances: Odds) -> Command:
    manor, said = view.manor, headings(view)
    to_move = view.queue if view.phase is Phase.MOVE else manor.seats
    unknown = [other for other in to_move if other != seat and other not in said]
    expected = manor.with_rooms({other: said.get(other, HALL) for other in to_move} | {seat: HALL})
    occupied = {pawn.room for pawn in expected.pawns}
    target, likely = beliefs.best_guess(view, chances), beliefs.favourites(chances)
    curiosity = 1.0 if sorted([0, *chances.values()])[-2] > DOUBT else 0.2

    def worth(move: Command) -> float:
        assert move.to is not None
        if manor.moves_left == 1:
            return chances.get(move.to, 0) + IN_TIME * (move.to == target)
        there = expected.with_rooms({seat: move.to})
        gain = _yield(there, move.to, curiosity)
        if move.to in occupied:
            gain -= _yield(expected, move.to, curiosity)
        if not gain and _one_could_join(manor, there, seat, unknown):
            gain = OFFER_TO_MERGE * curiosity
        if move.to == HALL and manor.is_foggy and manor[seat].cured:
            gain -= CURE
        if manor.moves_left == 2:
            gain += IN_TIME * (move.to == target or bool(route(manor.board, move.to, target)))
        else:
            gain += NEXT_ROUND * _prospects(manor.board, there[seat])
        gain += KEY * (there.key_finder(move.to) == seat)
        gain += UNLOCK * (move.key == "unlock") * (1 + 3 * (move.to in likely and len(likely) < 4))
        return gain + KEEPING_ONES_WORD * (said.get(seat) == move.to)

    return max((m for m in legal_moves(manor, seat) if m.key in (None, "unlock")), key=worth)


def _yield(manor: Manor, room: Number, curiosity: float) -> float:
    """What one room would give, to whoever gets it."""
    function, outlook = manor.board[room].function, forecast(manor, room)
    if not outlook.users:
        return DISCARD * curiosity * bool(outlook.asked_first)
    user = outlook.users[0]
    match function:
        case Function.CURE:
            return CURE + 2 / manor.moves_left
        case Function.CLUE:
            return DRAW * curiosity
        case Function.WATCH:
            return WATCH * any(not manor[other].watched for other in manor.watchable())
        case Function.DEFUSE:
            return DEFUSAL
    levels = (manor.merged_level(user, partner) for partner in manor.partners(user))
    return curiosity * max(MERGE[level] for level in levels if level)


def _one_could_join(manor: Manor, there: Manor, seat: Seat, others: list[Seat]) -> bool:
    board, room = manor.board, there[seat].room
    if not manor[seat].level or board[room].function not in MERGES or room in board.locked:
        return False
    return any(
        other in there.with_rooms({other: room}).partners(seat)
        for other in others
        if manor[other].level and manor[other].room != room
        if route(board, manor[other].room, room)
    )


def _prospects(board: Floorplan, pawn: Pawn) -> int:
    """How many rooms that this player needs would be within the next move."""
    moves = moves_from(board, pawn.room, has_key=False, can_stay=False)
    near = [board[move.to or HALL].function for move in moves]
    cures = 0 if pawn.cured else near.count(Function.CURE)
    return near.count(Function.UPGRADE if pawn.level else Function.CLUE) + 2 * cures
