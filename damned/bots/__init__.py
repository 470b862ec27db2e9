"""Bots. Each is given one seat's view and nothing else."""

from random import Random

from damned.bots import naive, phases
from damned.rules.cards import Role
from damned.rules.views import View
from lobby.kit.bots import Move, Policy
from lobby.kit.rules import Seat


def at_random(view: View, people: frozenset[Seat], chance: Random) -> Move | None:
    """Tries everything: first a kind of command, or claims would crowd out the rest."""
    if not (kinds := sorted({choice.do for choice in view.choices})):
        return None
    kind = chance.choice(kinds)
    return Move(chance.choice([choice for choice in view.choices if choice.do == kind]))


POLICIES: dict[str, Policy] = {
    "random": naive.uniformly,
    "naive": naive.play,
    "smart": phases.play,
}


def by_role(victims: Policy, traitor: Policy) -> Policy:
    def policy(view: View, people: frozenset[Seat], chance: Random) -> Move | None:
        is_traitor = view.me is not None and view.me.hand.role is Role.TRAITOR
        return (traitor if is_traitor else victims)(view, people, chance)

    return policy


def for_rooms(view: View, people: frozenset[Seat], chance: Random) -> Move | None:
    """In a guided game no bot lies, not even a traitor."""
    return (naive.play if view.guided else phases.play)(view, people, chance)
