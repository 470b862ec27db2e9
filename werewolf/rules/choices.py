"""Who is awaited, and what each actor may do. Buttons, bots and validation all read this."""

from lobby.kit.rules import Seat, Timer
from werewolf.rules import day, night, polls, sheriff, talk
from werewolf.rules.commands import PASS, Command, at_each
from werewolf.rules.state import Phase, State


def awaited(state: State) -> list[Seat]:
    match state.phase:
        case Phase.NIGHT:
            return night.awaited(state)
        case Phase.SIGNUP:
            return sheriff.undecided(state)
        case Phase.VOTE | Phase.ELECTION:
            return polls.awaited(state)
    return [] if (seat := floor(state)) is None else [seat]


def floor(state: State) -> Seat | None:
    """The one player on whom everybody is waiting, in full view."""
    match state.phase:
        case Phase.DAY | Phase.CAMPAIGN if state.speakers:
            return state.speakers[0]
        case Phase.SHOT:
            return state.aftermath.shooters[0]
        case Phase.BADGE:
            return state.sheriff
        case Phase.LAST_WORDS:
            return state.aftermath.last_words[0]
    return None


def for_seat(state: State, seat: Seat) -> list[Command]:
    has_floor = floor(state) == seat
    match state.phase:
        case Phase.NIGHT:
            return night.choices(state, seat)
        case Phase.SIGNUP if seat in sheriff.undecided(state):
            return [Command("run"), PASS]
        case Phase.CAMPAIGN if seat in state.race.standing:
            speech = [*talk.choices(state, seat), PASS] if has_floor else []
            return [*speech, Command("withdraw")]
        case Phase.ELECTION:
            return polls.choices(state, seat)
        case Phase.DAY:
            return day.discussion_choices(state, seat) + day.skill_choices(state, seat)
        case Phase.VOTE:
            return polls.choices(state, seat) + day.skill_choices(state, seat)
        case Phase.SHOT if has_floor:
            return [*at_each("shoot", state.living), PASS]
        case Phase.BADGE if has_floor:
            return [*at_each("badge", polls.voters(state)), PASS]
        case Phase.LAST_WORDS if has_floor:
            return [*talk.choices(state, seat), PASS]
    return []


def for_host(state: State) -> list[Command]:
    if state.options.timed:
        return []
    match state.phase:
        case Phase.DAY:
            return [Command("next")] * bool(state.speakers) + [Command("open_vote")]
        case Phase.VOTE | Phase.ELECTION:
            return [Command("settle")]
        case Phase.SIGNUP | Phase.CAMPAIGN | Phase.BADGE | Phase.LAST_WORDS:
            return [Command("next")]
        # A scripted game has no absent players, so its host cannot close these.
        case Phase.NIGHT | Phase.SHOT if state.options.live and state.deadline is None:
            return [Command("next")]
    return []


def timers(state: State) -> list[Timer]:
    if state.phase is Phase.NIGHT:
        return night.timers(state)
    return [] if state.deadline is None else [Timer("timeout", state.deadline)]
