"""Two yardsticks to measure better bots against."""

from random import Random

from lobby.kit.bots import Move
from lobby.kit.rules import Seat
from werewolf.bots.duties import follow_the_knife, owed
from werewolf.rules.commands import Command
from werewolf.rules.views import View


def at_random(view: View, people: frozenset[Seat], chance: Random) -> Move | None:
    """Picks uniformly among what it owes. Wolves agree on one knife, and nobody explodes."""
    if command := follow_the_knife(view, people):
        return Move(command)
    return Move(chance.choice(choices)) if (choices := owed(view)) else None


def naive(view: View, people: frozenset[Seat], chance: Random) -> Move | None:
    """Accuses a wolf that it has found, and votes with the day's first accusation."""
    found = [seat for seat, answer in view.me.findings if answer == "wolf"] if view.me else []
    for wolf in found:
        if Command("accuse", wolf) in view.choices:
            return Move(Command("accuse", wolf))
    choices = owed(view)
    for suspect in found + [target for _, target in view.accusations]:
        if Command("vote", suspect) in choices:
            return Move(Command("vote", suspect))
    return at_random(view, people, chance)
