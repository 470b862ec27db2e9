from random import Random

from werewolf.bots.mind import Mind
from werewolf.rules.commands import Command


def at_night(mind: Mind, choices: list[Command], chance: Random) -> Command:
    """Only the bold link two others, since two unknown cards are likelier to be a third camp."""
    joins = chance.random() > mind.temperament.boldness
    return chance.choice([pair for pair in choices if (mind.seat in pair.targets) == joins])
