"""Resolves a night's effects, in the order of `STEPS`."""

from dataclasses import dataclass, field

from lobby.kit.rules import Seat
from werewolf.rules import deaths
from werewolf.rules.card import HEARTBREAK, KNIFE, Cause
from werewolf.rules.effects import Act, Bond, Effect, Harm, Shield, landing, tonight
from werewolf.rules.events import DayBroke, Died
from werewolf.rules.state import State, Turn

# Where several harms land on one player, the first of these is the cause of death.
CAUSES = ("checked", "dream", "poison", "hunt", "backlash", KNIFE)


@dataclass
class Dawn:
    turn: Turn
    state: State
    acts: dict[Seat, Act] = field(default_factory=dict)
    effects: list[Effect] = field(default_factory=list)
    dead: dict[Seat, Cause] = field(default_factory=dict)


def redirect(dawn: Dawn) -> None:
    """Finds where the knife and each action land, and collects their effects there."""
    state = dawn.state
    dawn.acts = tonight(state)
    if state.night.knife:
        dawn.effects.append(Harm(landing(state, state.night.knife), KNIFE))
    for act in dawn.acts.values():
        if ability := state[act.seat].card.night:
            dawn.effects += ability.effects(state, act)
        for seat in act.hit:
            dawn.effects += state[seat].card.when_hit(state, seat, act)


def protect(dawn: Dawn) -> None:
    """Drops each harm that an immunity or a shield stops."""

    def is_stopped(harm: Harm) -> bool:
        shields = [it for it in dawn.effects if isinstance(it, Shield) and it.target == harm.target]
        if len({shield.kind for shield in shields if shield.kind}) > 1:
            shields = [shield for shield in shields if not shield.kind]
        is_shielded = not harm.pierces and any(it.only in (None, harm.cause) for it in shields)
        return is_shielded or harm.cause in dawn.state[harm.target].card.immune_to

    dawn.effects = [it for it in dawn.effects if not (isinstance(it, Harm) and is_stopped(it))]


def harm(dawn: Dawn) -> None:
    harms = (effect for effect in dawn.effects if isinstance(effect, Harm))
    for it in sorted(harms, key=lambda it: CAUSES.index(it.cause)):
        dawn.dead.setdefault(it.target, it.cause)


def chain(dawn: Dawn) -> None:
    bonds = [effect for effect in dawn.effects if isinstance(effect, Bond)]
    dawn.dead = deaths.bury(dawn.state, dawn.dead, bonds, at_dawn=True)


def announce(dawn: Dawn) -> None:
    turn, state, seats = dawn.turn, dawn.state, tuple(sorted(dawn.dead))
    heartbroken = tuple(seat for seat in seats if dawn.dead[seat] == HEARTBREAK)
    turn.announce(DayBroke(state.day, seats, heartbroken))
    for seat in seats:
        turn.whisper(Died(seat, dawn.dead[seat]), to=())  # for the reveal at the end
    for seat in state.living:
        state[seat].card.after_dawn(turn, seat, dawn.acts.get(seat))


STEPS = (redirect, protect, harm, chain, announce)


def resolve(turn: Turn) -> None:
    dawn = Dawn(turn, turn.state)
    for step in STEPS:
        step(dawn)
    turn.state.night.knife = None
