"""A player's private marks on the rooms."""

from collections.abc import Container

from damned.rules.board import Number
from damned.rules.cards import Card, ruled_out_by
from damned.rules.commands import Command, Mark
from damned.rules.events import Saw
from damned.rules.state import Turn
from lobby.kit.rules import Refused, Seat


def see(turn: Turn, seat: Seat, card: Card) -> None:
    rooms, known = ruled_out_by(card, turn.state.manor.board), turn.state[seat].known
    turn.change_hand(seat, known=known if card in known else (*known, card))
    _mark(turn, seat, rooms, Mark.DANGEROUS)
    turn.tell(Saw(seat, card, rooms), to=(seat,))


def take(turn: Turn, seat: Seat, command: Command) -> None:
    """Hearsay makes a room suspect, and never weakens a mark."""
    state, board = turn.state, turn.state.manor.board
    if command.mark and command.room in board.numbers:
        _mark(turn, seat, [command.room], command.mark)
    elif command.claim is not None and 0 <= command.claim < len(state.claims):
        claim, marks = state.claims[command.claim], state[seat].marks
        named = (*claim.rules_out(board), *claim.suspect)
        _mark(turn, seat, [room for room in named if marks[room] is Mark.UNKNOWN], Mark.SUSPECT)
    else:
        raise Refused("bad_room")


def _mark(turn: Turn, seat: Seat, rooms: Container[Number | None], mark: Mark) -> None:
    marks = enumerate(turn.state[seat].marks)
    turn.change_hand(seat, marks=tuple(mark if room in rooms else old for room, old in marks))
