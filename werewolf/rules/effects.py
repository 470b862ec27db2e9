"""A night's actions, and the effects that cards make of them for `dawn` to resolve."""

from typing import NamedTuple

from lobby.kit.rules import Seat
from werewolf.rules.card import Cause, Stage
from werewolf.rules.commands import PASS, Command
from werewolf.rules.state import LAST_HIT, LAST_TARGET, State, Turn


class Act(NamedTuple):
    """A night action. Its user is told of the seats named, and its effect goes to those hit."""

    seat: Seat
    do: str
    named: tuple[Seat, ...]
    hit: tuple[Seat, ...]

    @property
    def target(self) -> Seat:
        return self.hit[0]


class Redirect(NamedTuple):
    """From the early stage: whatever a later stage aims at one seat lands on another."""

    named: Seat
    hit: Seat


class Shield(NamedTuple):
    target: Seat
    only: Cause | None = None  # the one cause that it stops
    kind: str = ""  # shields of two kinds on one seat cancel each other


class Harm(NamedTuple):
    target: Seat
    cause: Cause
    pierces: bool = False  # no shield stops it


class Bond(NamedTuple):
    """If the holder dies, of one of these causes if any are given, so does the target."""

    holder: Seat
    target: Seat
    cause: Cause
    after: tuple[Cause, ...] = ()


Effect = Redirect | Shield | Harm | Bond


def landing(state: State, named: Seat) -> Seat:
    for seat, command in state.night.acts.items():
        ability = state[seat].card.night
        if ability and ability.stage is Stage.EARLY and command != PASS:
            for effect in ability.effects(state, act_of(state, seat, command)):
                if isinstance(effect, Redirect) and effect.named == named:
                    return effect.hit
    return named


def act_of(state: State, seat: Seat, command: Command) -> Act:
    ability, knife, named = state[seat].card.night, state.night.knife, command.seats
    assert ability is not None
    if knife and any(action.on_victim and action.do == command.do for action in ability.actions):
        named = (knife,)
    hit = named if ability.stage is Stage.EARLY else tuple(landing(state, it) for it in named)
    return Act(seat, command.do, named, hit)


def tonight(state: State) -> dict[Seat, Act]:
    return {s: act_of(state, s, it) for s, it in state.night.acts.items() if it != PASS}


def remember_target(turn: Turn, seat: Seat, act: Act | None) -> None:
    memory = turn.state[seat].memory
    if act:
        memory[LAST_TARGET], memory[LAST_HIT] = act.named, act.hit
    elif LAST_TARGET in memory:
        del memory[LAST_TARGET], memory[LAST_HIT]
