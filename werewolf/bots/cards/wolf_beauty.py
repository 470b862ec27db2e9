from random import Random

from werewolf.bots.abilities import best, to_harm
from werewolf.bots.mind import Mind
from werewolf.rules.commands import Command


def at_night(mind: Mind, choices: list[Command], chance: Random) -> Command:
    """Charms the most dangerous player whom the knife will leave alive."""
    picked = dict(mind.me.knife.picks).get(mind.seat) if mind.me.knife else None
    return best(choices, lambda it: 0 if it == picked else to_harm(mind, it), 0.4, chance)
