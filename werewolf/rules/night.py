"""From nightfall until nobody is awaited: abilities, the knife and the night's clocks."""

from collections import Counter
from typing import NamedTuple

from lobby.kit.chance import stream
from lobby.kit.rules import Seat, Timer
from werewolf.rules.abilities import ABILITIES, learn, side_of
from werewolf.rules.cards import Role
from werewolf.rules.commands import PASS, Command, at_each
from werewolf.rules.events import Acted, KnifeLocked, LastCall, NightFell
from werewolf.rules.state import Night, Phase, Poll, State, Turn


def fall(turn: Turn) -> None:
    state = turn.state
    clocks = state.options.clocks
    state.day += 1
    state.night = Night(fell_at=turn.now)
    if state.options.live:
        chance = stream(state.seed, "dawn", state.day)
        hold = chance.uniform(clocks.earliest_dawn, clocks.latest_held_dawn)
        state.night.held_until = turn.now + hold
    state.poll, state.pk, state.speakers, state.ready = Poll(), None, [], []
    turn.enter(Phase.NIGHT, clocks.night)
    turn.announce(NightFell(state.day))
    if state.exiled is not None:
        for keeper in state.holding(Role.GRAVEKEEPER):
            learn(turn, keeper, state.exiled, side_of(state[state.exiled].role))
        state.exiled = None


def ability_choices(state: State, seat: Seat) -> list[Command]:
    ability = ABILITIES.get(state[seat].role)
    if ability is None or (seat in state.night.acts and not ability.changeable):
        return []
    return ability.choices(state, seat)


def owes_ability(state: State, seat: Seat) -> bool:
    return seat not in state.night.acts and bool(ability_choices(state, seat))


def waiting_gargoyles(state: State) -> list[Seat]:
    return [seat for seat in state.holding(Role.GARGOYLE) if seat not in state.night.acts]


def open_knife_holders(state: State) -> list[Seat]:
    return [] if state.night.knife_closed else state.knife_holders


def choices(state: State, seat: Seat) -> list[Command]:
    if not state.alive(seat):
        return []
    offered = ability_choices(state, seat)
    if seat in open_knife_holders(state) and not waiting_gargoyles(state):
        prey = (s for s in state.living if state[s].role is not Role.WOLF_BEAUTY)
        offered += at_each("kill", prey)
    return offered


def awaited(state: State) -> list[Seat]:
    holders = open_knife_holders(state)
    return [seat for seat in state.living if seat in holders or owes_ability(state, seat)]


def is_done(state: State) -> bool:
    return state.night.held_until is None and not awaited(state)


def act(turn: Turn, seat: Seat, command: Command) -> None:
    state = turn.state
    if command.do != "kill":
        state.night.acts[seat] = command
        ABILITIES[state[seat].role].use(turn, seat, command)
        return
    (target,) = command.seats
    holders = state.knife_holders
    if state.night.picks.get(seat) != target:
        turn.whisper(Acted(seat, "kill", (target,)), holders)
    state.night.picks[seat] = target
    if all(state.night.picks.get(holder) == target for holder in holders):
        lock_knife(turn, target)


def lock_knife(turn: Turn, target: Seat | None) -> None:
    state = turn.state
    state.night.knife_closed, state.night.knife = True, target
    witches = state.holding(Role.WITCH) if target is not None else []
    turn.whisper(KnifeLocked(target), state.knife_holders + witches)


def run_out(turn: Turn) -> None:
    """The first stage of the night that still waits for someone runs out of time."""
    state = turn.state
    if gargoyles := waiting_gargoyles(state):
        state.night.acts |= dict.fromkeys(gargoyles, PASS)
    elif open_knife_holders(state):
        picks = Counter(state.night.picks.values())
        lock_knife(turn, min(picks, key=lambda seat: (-picks[seat], seat), default=None))
    else:
        state.night.acts |= dict.fromkeys(awaited(state), PASS)
        state.night.held_until = None


def remind(state: State) -> None:
    state.night.reminders += 1
    state.night.last_count = len(awaited(state))


def last_call(turn: Turn) -> None:
    """Puts a host-paced night on the clock. Dawn waits for it, so as not to tell who was late."""
    state, seconds = turn.state, turn.state.options.clocks.last_call
    state.deadline = state.night.held_until = turn.now + seconds
    state.night.last_count = None
    turn.announce(LastCall(round(seconds)))


class Deadlines(NamedTuple):
    gargoyle: float
    knife: float
    others: float


def deadlines(state: State) -> Deadlines | None:
    """None while the night has no clock. A last call gives each stage a third."""
    clocks, fell_at, end = state.options.clocks, state.night.fell_at, state.deadline
    if end is None:
        return None
    if state.options.timed:
        return Deadlines(fell_at + clocks.gargoyle, fell_at + clocks.knife, fell_at + clocks.night)
    third = clocks.last_call / 3
    return Deadlines(end - 2 * third, end - third, end)


def timers(state: State) -> list[Timer]:
    night, options = state.night, state.options
    dawn = [] if night.held_until is None else [Timer("dawn", night.held_until)]
    if due := deadlines(state):
        stage = due.knife if open_knife_holders(state) else due.others
        timeout = Timer("timeout", due.gargoyle if waiting_gargoyles(state) else stage)
        return [*dawn, timeout] if options.timed else [timeout]
    reminder = Timer("remind", night.fell_at + (night.reminders + 1) * options.clocks.reminder)
    return [*dawn, reminder] if options.live else dawn
