"""What players do by day: talk, explode, duel, exile, and what the dead still owe."""

from lobby.kit.rules import Refused, Seat
from werewolf.rules import flow, polls, talk
from werewolf.rules.cards import EXPLODERS, WOLF_CARDS, Cause, Role
from werewolf.rules.commands import PASS, Command, at_each
from werewolf.rules.deaths import kill_by_day
from werewolf.rules.events import BadgePassed, Duelled, Shot
from werewolf.rules.state import Aftermath, Stance, State, Turn


def discussion_choices(state: State, seat: Seat) -> list[Command]:
    options = state.options
    if not state.alive(seat) or (options.in_turn and state.speakers[:1] != [seat]):
        return []
    offered = talk.choices(state, seat)
    if options.in_turn:
        offered.append(PASS)
    elif options.live and seat not in state.ready:
        offered.append(Command("ready"))
    return offered


def skill_choices(state: State, seat: Seat) -> list[Command]:
    if not state.alive(seat):
        return []
    if state[seat].role in EXPLODERS:
        return [Command("explode")]  # even where it will be refused, which the offer would betray
    if state[seat].role is Role.KNIGHT and not state[seat].revealed:
        return at_each("duel", state.others(seat))
    return []


def explode(turn: Turn, seat: Seat, command: Command) -> None:
    if turn.state.living_in(WOLF_CARDS) == [seat]:
        raise Refused("last_wolf")
    flow.close_day(turn.state)
    turn.reveal(seat)
    kill_by_day(turn, seat, Cause.EXPLODE)
    flow.go_on(turn)


def duel(turn: Turn, seat: Seat, command: Command) -> None:
    state = turn.state
    (target,) = command.seats
    won = state[target].role in WOLF_CARDS
    turn.reveal(seat)
    turn.announce(Duelled(seat, target, won))
    if won:
        flow.close_day(state)
    else:
        state.spared.append(target)
        time_left = None if state.deadline is None else max(state.deadline - turn.now, 0)
        state.aftermath = Aftermath(then="resume", interrupted=state.phase, time_left=time_left)
    kill_by_day(turn, target if won else seat, Cause.DUEL)
    polls.strike_out_the_dead(state)
    flow.go_on(turn)


def settle(turn: Turn) -> None:
    state = turn.state
    result = polls.count(turn)
    against = ((voter, target) for voter, target in result.ballots if target)
    state.stances += [Stance(state.day, voter, target, spoken=False) for voter, target in against]
    if result.verdict == "tied":
        state.pk = list(result.seats)
        flow.begin_discussion(turn)
        return
    flow.close_day(state)
    if result.verdict == "exiled":
        (seat,) = result.seats
        if state[seat].role is Role.IDIOT:
            turn.reveal(seat)
        else:
            state.exiled = seat
            kill_by_day(turn, seat, Cause.EXILE)
    flow.go_on(turn)


def shoot(turn: Turn, seat: Seat, command: Command) -> None:
    state = turn.state
    state.aftermath.shooters.remove(seat)
    turn.announce(Shot(seat, command.target))
    if command.target is not None:
        cause = Cause.SHOT if state[seat].role is Role.HUNTER else Cause.WOLF_SHOT
        kill_by_day(turn, command.target, cause)
    flow.go_on(turn)


def hand_on_badge(turn: Turn, seat: Seat, command: Command) -> None:
    turn.state.sheriff = command.target
    turn.announce(BadgePassed(seat, command.target))
    flow.go_on(turn)


def finish_last_words(turn: Turn, seat: Seat, command: Command) -> None:
    turn.state.aftermath.last_words.remove(seat)
    flow.go_on(turn)
