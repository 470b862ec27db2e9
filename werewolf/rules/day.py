"""What players do by day: talk, use a skill, exile, and what the dead still owe."""

from lobby.kit.rules import Seat
from werewolf.rules import flow, polls, talk
from werewolf.rules.card import EXILE
from werewolf.rules.commands import PASS, Command
from werewolf.rules.deaths import kill_by_day
from werewolf.rules.events import BadgePassed, Shot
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
    skill = state[seat].card.day
    return skill.choices(state, seat) if skill and state.alive(seat) else []


def use_skill(turn: Turn, seat: Seat, command: Command) -> None:
    state, skill = turn.state, turn.state[seat].card.day
    assert skill is not None
    turn.reveal(seat)
    victim, cause, ends_day = skill.use(turn, seat, command)
    if ends_day:
        flow.close_day(state)
    else:
        time_left = None if state.deadline is None else max(state.deadline - turn.now, 0)
        state.aftermath = Aftermath(then="resume", interrupted=state.phase, time_left=time_left)
    kill_by_day(turn, victim, cause)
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
        if state[seat].card.survives_exile:
            turn.reveal(seat)
        else:
            kill_by_day(turn, seat, EXILE)
    flow.go_on(turn)


def shoot(turn: Turn, seat: Seat, command: Command) -> None:
    state = turn.state
    state.aftermath.shooters.remove(seat)
    turn.announce(Shot(seat, command.target))
    if command.target is not None and (gun := state[seat].card.gun):
        kill_by_day(turn, command.target, gun.cause)
    flow.go_on(turn)


def hand_on_badge(turn: Turn, seat: Seat, command: Command) -> None:
    turn.state.sheriff = command.target
    turn.announce(BadgePassed(seat, command.target))
    flow.go_on(turn)


def finish_last_words(turn: Turn, seat: Seat, command: Command) -> None:
    turn.state.aftermath.last_words.remove(seat)
    flow.go_on(turn)
