"""How one phase leads to the next."""

from lobby.kit.rules import Seat
from werewolf.rules import dawn, night, victory
from werewolf.rules.events import Armed, Ended
from werewolf.rules.state import Aftermath, Phase, Poll, State, Turn


def begin_night(turn: Turn) -> None:
    if victory.is_drawn(turn.state):
        end(turn, victory.DRAW)
    else:
        night.fall(turn)


def end_night(turn: Turn) -> None:
    state = turn.state
    if state.options.sheriff and state.day == 1:
        turn.enter(Phase.SIGNUP, state.options.clocks.decision)
    else:
        break_dawn(turn)


def break_dawn(turn: Turn) -> None:
    turn.state.aftermath = Aftermath(then="day")
    dawn.resolve(turn)
    go_on(turn)


def go_on(turn: Turn) -> None:
    """After deaths: the victory check, a shot, the badge, last words, then the next phase."""
    state = turn.state
    owed, clocks = state.aftermath, state.options.clocks
    if winner := victory.winning_camp(state):
        end(turn, winner.value)
    elif owed.shooters:
        show_shooter(turn, owed.shooters[0])
        turn.enter(Phase.SHOT, clocks.decision)
    elif state.sheriff is not None and not state[state.sheriff].has_vote:
        turn.enter(Phase.BADGE, clocks.decision)
    elif owed.last_words:
        turn.enter(Phase.LAST_WORDS, clocks.speech)
    elif owed.then == "day":
        begin_discussion(turn)
    elif owed.then == "night" or state.pk == []:
        begin_night(turn)
    else:
        resume_day(turn)


def show_shooter(turn: Turn, seat: Seat) -> None:
    shooter = turn.state[seat]
    if shooter.revealed or not (own := shooter.card.gun):
        return
    guns = (player.card.gun for player in turn.state.players)
    if any(gun and gun.anonymous and gun.cause == own.cause for gun in guns):
        shooter.armed = True
        turn.announce(Armed(seat))
    else:
        turn.reveal(seat)


def begin_discussion(turn: Turn) -> None:
    state = turn.state
    clocks = state.options.clocks
    state.ready = []
    if state.options.in_turn:
        state.speakers = list(state.pk or speaking_order(state))
        turn.enter(Phase.DAY, clocks.speech)
    else:
        turn.enter(Phase.DAY, clocks.pk if state.pk else clocks.day)


def speaking_order(state: State) -> list[int]:
    fallen = (
        seat
        for seat in state.seats
        if (death := state[seat].death) and death.at_dawn and death.day == state.day
    )
    after = state.sheriff or next(fallen, 0)
    return sorted(state.living, key=lambda seat: seat <= after)


def next_speaker(turn: Turn) -> None:
    state = turn.state
    state.speakers = [seat for seat in state.speakers[1:] if state.alive(seat)]
    if state.speakers:
        turn.enter(Phase.DAY, state.options.clocks.speech)
    else:
        open_vote(turn)


def resume_day(turn: Turn) -> None:
    """After a lost duel the day goes on where it was."""
    state = turn.state
    interrupted = state.aftermath.interrupted or state.phase
    if state.phase is not interrupted:
        turn.enter(interrupted, state.aftermath.time_left)
    if state.speakers and not state.alive(state.speakers[0]):
        next_speaker(turn)
    state.speakers = [seat for seat in state.speakers if state.alive(seat)]


def open_vote(turn: Turn) -> None:
    turn.state.speakers, turn.state.ready = [], []
    turn.enter(Phase.VOTE, turn.state.options.clocks.vote)


def close_day(state: State) -> None:
    """Nothing more is said or voted today: night follows whatever the dead still owe."""
    state.poll, state.pk, state.speakers, state.ready = Poll(), None, [], []
    state.aftermath = Aftermath(then="night")


def end(turn: Turn, winner: str) -> None:
    close_day(turn.state)
    turn.state.winner = winner
    turn.enter(Phase.OVER, None)
    turn.announce(Ended(winner))
