"""Night tactics for cards whose default play is not enough. A module is named as its card's is.

Its `at_night` gives one of the choices, or None for the default.
"""

from collections.abc import Callable
from importlib import import_module
from pkgutil import iter_modules
from random import Random

from werewolf.bots.mind import Mind
from werewolf.rules.commands import Command

TACTICS: dict[str, Callable[[Mind, list[Command], Random], Command | None]] = {
    import_module(f"werewolf.rules.cards.{name}").CARD.role: import_module(
        f"{__name__}.{name}"
    ).at_night
    for _, name, _ in iter_modules(__path__)
}
