"""The moving phase."""

from damned.rules import events as e
from damned.rules.board import without
from damned.rules.commands import Command
from damned.rules.moves import legal_moves, route
from damned.rules.state import Phase, Turn
from lobby.kit.chance import stream


def begin(turn: Turn) -> None:
    state = turn.state
    state.order, state.turns_begun = state.manor.turn_order(), 0
    turn.tell(e.StageBegan(state.manor.round, "move", state.manor.moves_left == 1))
    next_move(turn)


def next_move(turn: Turn) -> None:
    state = turn.state
    mover = state.queue[0]
    state.turns_begun += 1
    state.room = state.manor[mover].room
    turn.ask(Phase.MOVE, (mover,), seconds=state.options.clocks.move)


def move(turn: Turn, chosen: Command | None) -> None:
    state, board, mover = turn.state, turn.state.manor.board, turn.state.deciders[0]
    command = chosen or stream(state.seed, "move", state.moment).choice(
        [move for move in legal_moves(state.manor, mover) if move.key in (None, "unlock")]
    )
    assert command.to is not None
    way = route(board, state.room, command.to)
    assert way is not None
    turn.change_pawn(mover, room=command.to)
    if command.key == "unlock":
        turn.change_board(locked=without(board.locked, command.to))
    elif command.key:
        shut = command.to if command.key == "lock" else state.room
        turn.change_board(locked=tuple(sorted((*board.locked, shut))))
        state.lockings += ((mover, shut),)
    state.last_move = e.Moved(mover, way, command.key, timed_out=chosen is None)
    turn.tell(state.last_move)
