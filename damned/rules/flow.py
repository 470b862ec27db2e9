"""The order of a round: what follows once a decision is made, or its time has run out."""

from damned.rules import ending, execution, moving, speaking
from damned.rules import events as e
from damned.rules.board import HALL, Number
from damned.rules.state import Phase, Turn


def settle(turn: Turn) -> None:
    """Whoever has not answered by now gets the phase's default."""
    state = turn.state
    answer = state.answers[0][1] if state.answers else None
    match state.phase:
        case Phase.OFFER:
            speaking.settle_offer(turn, answer)
            after_speech(turn)
        case Phase.VOTE_WHOSE | Phase.VOTE_KEY:
            if not speaking.count(turn):
                after_speech(turn)
        case Phase.MOVE:
            moving.move(turn, answer)
            if state.queue:
                moving.next_move(turn)
            else:
                pass_time(turn)
        case Phase.THINK:
            speaking.begin(turn)
        case _:
            room = state.room
            if not _settle_room(turn, answer.target if answer else None):
                _execute_after(turn, room)


def _settle_room(turn: Turn, target: int | None) -> bool:
    state = turn.state
    match state.phase:
        case Phase.DISCARD:
            return execution.settle_discard(turn, dict(state.answers).get(state.deciders[0]))
        case Phase.WATCH:
            return execution.look(turn, state.deciders[0], target or state.targets[0])
        case Phase.PARTNER:
            return execution.begin_merge(turn, state.deciders[0], target or state.targets[0])
        case Phase.MERGE:
            return execution.settle_merge(turn)
    return execution.settle_defusal(turn)


def after_speech(turn: Turn) -> None:
    state = turn.state
    room_has_more = state.queue and state.manor[state.queue[0]].room == state.room
    if state.offer:
        speaking.put_offer(turn, state.offer)
    elif state.grab_called and not room_has_more:
        speaking.open_grab(turn)
    elif state.queue:
        speaking.next_speech(turn)
    else:
        moving.begin(turn)


def pass_time(turn: Turn) -> None:
    state = turn.state
    turn.change_manor(round=state.manor.round + 1)
    state.order, state.turns_begun = (), 0
    if state.manor.moves_left == 0:
        turn.ask(Phase.OVER, ())
        state.deadline = None
        turn.tell(ending.verdict(state))
    else:
        turn.tell(e.StageBegan(state.manor.round, "execute"))
        execution.fog(turn)
        _execute_after(turn, HALL)


def _execute_after(turn: Turn, done: Number) -> None:
    state = turn.state
    if not any(execution.execute(turn, room) for room in state.manor.board.numbers if room > done):
        turn.tell(e.Thinking(state.manor.decks, state.manor.crew_needed))
        thinkers = tuple(state.manor.seats) if state.options.live else ()
        turn.ask(Phase.THINK, thinkers, seconds=state.options.clocks.think)
