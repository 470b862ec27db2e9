from random import Random

from werewolf.bots.abilities import best, to_help
from werewolf.bots.mind import Mind
from werewolf.rules.commands import Command


def at_night(mind: Mind, choices: list[Command], chance: Random) -> Command:
    """On the first night it shields itself: the witch will probably save, and both would kill."""
    is_wary = mind.view.day == 1 and "witch" in mind.view.board
    return best(
        choices, lambda it: 1 if is_wary and it == mind.seat else to_help(mind, it), 0.5, chance
    )
