from random import Random

from lobby.kit.rules import Seat
from werewolf.bots.abilities import best, to_help
from werewolf.bots.mind import Mind
from werewolf.bots.preferences import NEVER
from werewolf.rules.commands import Command


def at_night(mind: Mind, choices: list[Command], chance: Random) -> Command:
    """A second night's sleep kills, so it puts a likely wolf to sleep twice, and nobody else."""

    def appeal(seat: Seat) -> float:
        if mind.suspicion(seat) > 0.7 and seat not in mind.me.lovers:
            return 6 + (seat == mind.me.last_target)
        return NEVER if seat == mind.me.last_target else to_help(mind, seat)

    return best(choices, appeal, 0.5, chance)
