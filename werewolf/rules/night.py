"""From nightfall until nobody is awaited: the stages, the knife and the night's clocks."""

from collections import Counter

from lobby.kit.chance import stream
from lobby.kit.rules import Seat, Timer
from werewolf.rules.card import CARDS, Stage
from werewolf.rules.cards import KNIFE_SUCCESSION
from werewolf.rules.commands import PASS, Command, at_each
from werewolf.rules.effects import act_of
from werewolf.rules.events import Acted, KnifeLocked, LastCall, NightFell
from werewolf.rules.state import Night, Phase, Poll, State, Turn

# In the order in which their time runs out, each with the stages that it waits for.
STAGES: dict[Stage, tuple[Stage, ...]] = {
    Stage.EARLY: (),
    Stage.BEFORE_KNIFE: (Stage.EARLY,),
    Stage.KNIFE: (Stage.EARLY, Stage.BEFORE_KNIFE),
    Stage.MAIN: (Stage.EARLY,),
}
_NIGHTS = {
    stage: {role: c.night.nights for role, c in CARDS.items() if c.night and c.night.stage is stage}
    for stage in STAGES
}


def fall(turn: Turn) -> None:
    state = turn.state
    options, clocks = state.options, state.options.clocks
    state.day += 1
    state.night = night = Night(fell_at=turn.now)
    if any(state.day in _NIGHTS[Stage.EARLY].get(player.role, ()) for player in state.players):
        # A room waits for the dead too, so that the stage's length tells nothing.
        share = 1 if options.timed else stream(state.seed, "early", state.day).uniform(0.5, 1)
        night.early, night.early_held = clocks.gargoyle * share, options.live
    if options.live:
        chance = stream(state.seed, "dawn", state.day)
        hold = chance.uniform(clocks.earliest_dawn, clocks.latest_held_dawn)
        night.held_until = turn.now + night.early + hold
    state.poll, state.pk, state.speakers, state.ready = Poll(), None, [], []
    turn.enter(Phase.NIGHT, night.early + clocks.night)
    turn.announce(NightFell(state.day))
    for seat in state.living:
        state[seat].card.at_nightfall(turn, seat)


def knife_holders(state: State) -> list[Seat]:
    return next(filter(None, map(state.living_in, KNIFE_SUCCESSION)), [])


def owing(state: State, stage: Stage) -> list[Seat]:
    if stage is Stage.KNIFE:
        return [] if state.night.knife_closed else knife_holders(state)
    nights, acts = _NIGHTS[stage], state.night.acts
    seats = state.living_in(nights)
    return seats and [s for s in seats if s not in acts and state.day in nights[state[s].role]]


def is_open(state: State, stage: Stage) -> bool:
    if stage is Stage.EARLY:
        return state.night.early_held or bool(state.night.early and owing(state, stage))
    return bool(owing(state, stage))


def must_wait(state: State, stage: Stage) -> bool:
    return any(is_open(state, earlier) for earlier in STAGES[stage])


def first_open(state: State) -> Stage:
    return next((stage for stage in STAGES if is_open(state, stage)), Stage.MAIN)


def awaited(state: State) -> list[Seat]:
    return sorted({seat for stage in STAGES for seat in owing(state, stage)})


def is_done(state: State) -> bool:
    return state.night.held_until is None and not any(is_open(state, it) for it in STAGES)


def choices(state: State, seat: Seat) -> list[Command]:
    if not state.alive(seat):
        return []
    card, offered = state[seat].card, []
    ability = card.night
    is_due = ability and state.day in ability.nights and not must_wait(state, ability.stage)
    if ability and is_due and (ability.changeable or seat not in state.night.acts):
        offered = ability.choices(state, seat)
        offered += [PASS] if ability.may_pass or not offered else []
    if card.knife and seat in owing(state, Stage.KNIFE) and not must_wait(state, Stage.KNIFE):
        offered += at_each("kill", (s for s in state.living if not state[s].card.cannot_be_knifed))
    return offered


def act(turn: Turn, seat: Seat, command: Command) -> None:
    state = turn.state
    if command.do == "kill":
        pick(turn, seat, command.seats[0])
        return
    ability = state[seat].card.night
    assert ability is not None
    state.night.acts[seat] = command
    if command == PASS or any(it.log and it.do == command.do for it in ability.actions):
        turn.whisper(Acted(seat, command.do, command.seats), [seat])
    if command != PASS:
        ability.use(turn, act_of(state, seat, command))


def pick(turn: Turn, seat: Seat, target: Seat) -> None:
    picks, holders = turn.state.night.picks, knife_holders(turn.state)
    if picks.get(seat) != target:
        turn.whisper(Acted(seat, "kill", (target,)), holders)
    picks[seat] = target
    if all(picks.get(holder) == target for holder in holders):
        lock_knife(turn, target)


def lock_knife(turn: Turn, target: Seat | None) -> None:
    state = turn.state
    state.night.knife_closed, state.night.knife = True, target
    told = [seat for seat in state.living if target and state[seat].card.knows_victim]
    turn.whisper(KnifeLocked(target), knife_holders(state) + told)


def run_out(turn: Turn) -> None:
    """The first open stage runs out of time."""
    night, stage = turn.state.night, first_open(turn.state)
    night.early_held = False
    if stage is Stage.KNIFE:
        picks = Counter(night.picks.values())
        lock_knife(turn, min(picks, key=lambda seat: (-picks[seat], seat), default=None))
    else:
        night.acts |= dict.fromkeys(owing(turn.state, stage), PASS)
    if stage is Stage.MAIN:
        night.held_until = None


def remind(state: State) -> None:
    state.night.reminders += 1
    state.night.last_count = len(awaited(state))


def last_call(turn: Turn) -> None:
    """Puts a host-paced night on the clock. Dawn waits for it, so as not to tell who was late."""
    state = turn.state
    seconds = state.options.clocks.last_call * (4 / 3 if state.night.early else 1)
    state.deadline = state.night.held_until = turn.now + seconds
    state.night.last_count = None
    turn.announce(LastCall(round(seconds)))


def deadline(state: State, stage: Stage) -> float | None:
    """None while the night has no clock. A last call gives each stage the same time."""
    clocks, number = state.options.clocks, list(STAGES).index(stage)
    if state.deadline is None:
        return None
    if state.options.timed:
        start = state.night.fell_at + state.night.early
        return start + (0, clocks.gargoyle, clocks.knife, clocks.night)[number]
    return state.deadline - (len(STAGES) - 1 - number) * (clocks.last_call / 3)


def timers(state: State) -> list[Timer]:
    night, options = state.night, state.options
    holds = [] if night.held_until is None else [Timer("dawn", night.held_until)]
    if (due := deadline(state, first_open(state))) is not None:
        return [*holds, Timer("timeout", due)] if options.timed else [Timer("timeout", due)]
    holds += [Timer("wake", night.fell_at + night.early)] if night.early_held else []
    reminder = Timer("remind", night.fell_at + (night.reminders + 1) * options.clocks.reminder)
    return [*holds, reminder] if options.live else holds
