"""The election of a sheriff, between the first night and its dawn."""

from lobby.kit.rules import Seat
from werewolf.rules import flow, polls
from werewolf.rules.commands import Command
from werewolf.rules.events import Elected, SignupClosed, Withdrew
from werewolf.rules.state import Phase, Race, State, Turn


def undecided(state: State) -> list[Seat]:
    return [seat for seat in state.living if seat not in state.race.answered]


def sign_up(turn: Turn, seat: Seat, command: Command) -> None:
    state = turn.state
    race = state.race
    race.answered.append(seat)
    if command.do == "run":
        race.ran = sorted([*race.ran, seat])
        race.standing = list(race.ran)
    if undecided(state):
        return
    turn.announce(SignupClosed(tuple(race.ran)))
    if len(race.ran) in (0, len(state.living)):
        elect(turn, None)
    else:
        state.speakers = list(race.standing)
        campaign(turn)


def campaign(turn: Turn) -> None:
    state = turn.state
    if len(state.race.standing) == 1:
        elect(turn, state.race.standing[0])
    elif state.speakers:
        turn.enter(Phase.CAMPAIGN, state.options.clocks.speech)
    else:
        turn.enter(Phase.ELECTION, state.options.clocks.vote)


def finish_speech(turn: Turn, seat: Seat, command: Command) -> None:
    turn.state.speakers.remove(seat)
    campaign(turn)


def withdraw(turn: Turn, seat: Seat, command: Command) -> None:
    state = turn.state
    was_speaking = state.speakers[0] == seat
    state.race.standing.remove(seat)
    state.speakers = [speaker for speaker in state.speakers if speaker != seat]
    turn.announce(Withdrew(seat))
    if was_speaking or len(state.race.standing) == 1:
        campaign(turn)


def settle(turn: Turn) -> None:
    state = turn.state
    result = polls.count(turn)
    if result.verdict == "tied":
        state.race.tied_before = True
        state.race.standing, state.speakers = list(result.seats), list(result.seats)
        campaign(turn)
    else:
        elect(turn, result.seats[0] if result.verdict == "elected" else None)


def elect(turn: Turn, sheriff: Seat | None) -> None:
    state = turn.state
    state.sheriff, state.race, state.speakers = sheriff, Race(), []
    turn.announce(Elected(sheriff))
    flow.break_dawn(turn)
