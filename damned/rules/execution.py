"""The execution phase. A room's function gives True if play must wait for a decision."""

from collections.abc import Callable

from damned.rules import events as e
from damned.rules import notes
from damned.rules.board import HALL, Function, Number, without
from damned.rules.commands import SABOTAGE, Command
from damned.rules.manor import LAST_FOGGY_MOVE, Bomb
from damned.rules.state import Phase, Sighting, Turn
from lobby.kit.rules import Seat

Line = tuple[Seat, ...]  # those in a room whose turn in it is still to come


def fog(turn: Turn) -> None:
    manor = turn.state.manor
    move = manor.round - 1
    if not manor.has_fog or move > LAST_FOGGY_MOVE:
        return
    if caught := tuple(seat for seat in manor.occupants(HALL) if manor[seat].cured):
        for seat in caught:
            turn.change_pawn(seat, cured=False)
        turn.tell(e.Fogged(caught))
    if move == LAST_FOGGY_MOVE:
        turn.tell(e.FogLifted())


def execute(turn: Turn, room: Number) -> bool:
    manor = turn.state.manor
    turn.state.room = room
    if not (line := manor.occupants(room)):
        return False
    if room in manor.board.floor_keys:
        if finder := manor.key_finder(room):
            turn.change_pawn(finder, key=True)
            turn.change_board(floor_keys=without(manor.board.floor_keys, room))
        turn.tell(e.KeyFound(room, finder))
    return _FUNCTIONS[manor.board[room].function](turn, line)


def _function(turn: Turn) -> Function:
    return turn.state.manor.board[turn.state.room].function


def _skip(turn: Turn, why: str, crew_needed: int | None = None) -> bool:
    turn.tell(e.Skipped(turn.state.room, _function(turn), why, crew_needed))
    return False


def _pass(turn: Turn, seat: Seat, why: str) -> None:
    turn.tell(e.Passed(turn.state.room, _function(turn), seat, why))


def _behind(turn: Turn, seat: Seat) -> Line:
    line = turn.state.manor.occupants(turn.state.room)
    return line[line.index(seat) + 1 :]


def _use_up(turn: Turn, user: Seat, partner: Seat | None = None) -> bool:
    if others := tuple(seat for seat in _behind(turn, user) if seat != partner):
        turn.tell(e.MissedOut(turn.state.room, _function(turn), others))
    return False


def _draw(turn: Turn, seat: Seat, level: int) -> None:
    state, decks = turn.state, list(turn.state.decks)
    card, decks[level - 1] = decks[level - 1][0], decks[level - 1][1:]
    state.decks = tuple(decks)
    turn.change_manor(decks=tuple(map(len, decks)))
    turn.change_hand(seat, card=card, drawn_in=state.manor.round)
    turn.change_pawn(seat, level=level, watched=False)
    notes.see(turn, seat, card)


def _lose_card(turn: Turn, seat: Seat) -> None:
    turn.change_hand(seat, card=None)
    turn.change_pawn(seat, level=0, watched=False)


def _cure(turn: Turn, line: Line) -> bool:
    for seat in line:
        if not turn.state.manor[seat].cured:
            turn.change_pawn(seat, cured=True)
            turn.tell(e.Cured(turn.state.room, seat))
            return _use_up(turn, seat)
        _pass(turn, seat, "cured")
    return False


def _clue(turn: Turn, line: Line) -> bool:
    manor, seat = turn.state.manor, line[0]
    if not manor.decks[0]:
        return _skip(turn, "deck_empty")
    if manor[seat].level:
        turn.ask(Phase.DISCARD, (seat,))
        return True
    turn.tell(e.Drew(turn.state.room, seat))
    _draw(turn, seat, 1)
    return _use_up(turn, seat)


def settle_discard(turn: Turn, answer: Command | None) -> bool:
    state, seat = turn.state, turn.state.deciders[0]
    if answer and answer.yes:
        turn.tell(e.Discarded(state.room, seat, state.manor[seat].level))
        _lose_card(turn, seat)
        return _use_up(turn, seat)
    _pass(turn, seat, "kept")
    return bool(line := _behind(turn, seat)) and _clue(turn, line)


def _watch(turn: Turn, line: Line) -> bool:
    if not (targets := turn.state.manor.watchable()):
        return _skip(turn, "nothing_to_watch")
    if len(targets) == 1:
        return look(turn, line[0], targets[0])
    turn.ask(Phase.WATCH, line[:1], targets)
    return True


def look(turn: Turn, seat: Seat, target: Seat) -> bool:
    card = turn.state[target].card
    assert card is not None
    turn.change_pawn(target, watched=True)
    sighting = Sighting(target, card, turn.state.manor.round, turn.state[target].drawn_in)
    turn.change_hand(seat, sightings=(*turn.state[seat].sightings, sighting))
    turn.tell(e.Watched(turn.state.room, seat, target))
    notes.see(turn, seat, card)
    return _use_up(turn, seat)


def _merge(turn: Turn, line: Line) -> bool:
    manor = turn.state.manor
    for seat in line:
        partners = manor.partners(seat)
        if len(partners) == 1:
            return begin_merge(turn, seat, partners[0])
        if partners:
            turn.ask(Phase.PARTNER, (seat,), partners)
            return True
        fits = any(manor.merged_level(seat, other) for other in line if other != seat)
        _pass(turn, seat, "deck_empty" if fits else "no_pair" if manor[seat].level else "no_card")
    return False


def begin_merge(turn: Turn, seat: Seat, partner: Seat) -> bool:
    level = turn.state.manor.merged_level(seat, partner)
    assert level is not None
    turn.tell(e.MergeBegan(turn.state.room, _function(turn), seat, partner, level))
    turn.ask(Phase.MERGE, (seat, partner))
    return True


def _sabotages(turn: Turn) -> int:
    return sum(answer == SABOTAGE for _, answer in turn.state.answers)


def settle_merge(turn: Turn) -> bool:
    seat, partner = turn.state.deciders
    level = None if _sabotages(turn) else turn.state.manor.merged_level(seat, partner)
    turn.tell(e.Merged(_function(turn), seat, partner, level))
    if level:
        _lose_card(turn, partner)
        _draw(turn, seat, level)
    else:
        turn.state.spoiled += (turn.state.deciders,)
    return _use_up(turn, seat, partner)


def _defuse(turn: Turn, line: Line) -> bool:
    manor = turn.state.manor
    first = manor.board.rooms_for(Function.DEFUSE)[0]
    if turn.state.room != first and manor.occupants(first):
        return _skip(turn, "second_room")
    if why := manor.why_no_defusal():
        return _skip(turn, why, manor.crew_needed)
    turn.tell(e.DefusalBegan(manor.crew()))
    turn.ask(Phase.DEFUSE, manor.crew())
    return True


def settle_defusal(turn: Turn) -> bool:
    """Only the traitor and the SP can sabotage, so two sabotages are an ambush."""
    after_success = Bomb.HALF if turn.state.manor.bomb is Bomb.LIVE else Bomb.DEFUSED
    defusal = (
        e.Defusal("success", after_success),
        e.Defusal("failure", Bomb.BROKEN),
        e.Defusal("ambush", Bomb.DEFUSED),
    )[_sabotages(turn)]
    turn.change_manor(bomb=defusal.bomb)
    if defusal.result != "success":
        turn.state.spoiled += (turn.state.deciders,)
    turn.tell(defusal)
    return False


_FUNCTIONS: dict[Function, Callable[[Turn, Line], bool]] = {
    Function.CURE: _cure,
    Function.CLUE: _clue,
    Function.WATCH: _watch,
    Function.UPGRADE: _merge,
    Function.DOWNGRADE: _merge,
    Function.DEFUSE: _defuse,
}
