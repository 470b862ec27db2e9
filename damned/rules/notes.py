"""A player's private marks on the rooms."""

from collections.abc import Container

from damned.rules.board import Floorplan, Number
from damned.rules.cards import Card, ruled_out_by
from damned.rules.commands import Command, Mark
from damned.rules.events import Claim, Saw
from damned.rules.state import Turn
from lobby.kit.rules import Refused, Seat


def see(turn: Turn, seat: Seat, card: Card) -> None:
    rooms, known = ruled_out_by(card, turn.state.manor.board), turn.state[seat].known
    turn.change_hand(seat, known=known if card in known else (*known, card))
    _mark(turn, seat, rooms, Mark.DANGEROUS)
    turn.tell(Saw(seat, card, rooms), to=(seat,))


def take(turn: Turn, seat: Seat, command: Command) -> None:
    """Sets a mark, or notes a claim. A claim makes unmarked rooms suspect, and no more."""
    state, board, hand = turn.state, turn.state.manor.board, turn.state[seat]
    if command.mark and command.room in board.numbers:
        _mark(turn, seat, [command.room], command.mark)
        if command.mark is Mark.UNKNOWN:
            kept = (n for n in hand.noted if command.room not in _named(state.claims[n], board))
            turn.change_hand(seat, noted=tuple(kept))
    elif command.claim is not None and 0 <= command.claim < len(state.claims):
        named = _named(state.claims[command.claim], board)
        _mark(turn, seat, [n for n in named if hand.marks[n] is Mark.UNKNOWN], Mark.SUSPECT)
        turn.change_hand(seat, noted=tuple(sorted({*hand.noted, command.claim})))
    else:
        raise Refused("bad_room")


def _named(claim: Claim, board: Floorplan) -> tuple[Number, ...]:
    return (*claim.rules_out(board), *claim.suspect)


def _mark(turn: Turn, seat: Seat, rooms: Container[Number | None], mark: Mark) -> None:
    marks = enumerate(turn.state[seat].marks)
    turn.change_hand(seat, marks=tuple(mark if room in rooms else old for room, old in marks))
