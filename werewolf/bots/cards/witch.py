from random import Random

from werewolf.bots.mind import Mind
from werewolf.rules.commands import Command


def at_night(mind: Mind, choices: list[Command], chance: Random) -> Command | None:
    """Saves her lover, and all but a likely wolf unless she plays for the pair."""
    if Command("save") not in choices or not (victim := mind.me.knifed):
        return None
    is_worth_it = not mind.plays_for_love and mind.suspicion(victim) < 0.6
    return Command("save") if victim in mind.me.lovers or is_worth_it else None
