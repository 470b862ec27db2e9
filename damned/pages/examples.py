"""The positions that the rules page draws. The real deal refuses any that no game could reach."""

from typing import Any

from damned.rules.board import Colour, Function, Room
from damned.rules.cards import Card, Role
from damned.rules.deal import deal
from damned.rules.manor import Manor
from damned.rules.options import Fittings, Setup

ROOMS = (
    Room(Function.HALL, "S"),
    Room(Function.WATCH, "L", Colour.GREEN),
    Room(Function.CLUE, "S", Colour.BLUE),
    Room(Function.CLUE, "L", Colour.RED),
    Room(Function.UPGRADE, "S", Colour.YELLOW),
    Room(Function.DEFUSE, "S", Colour.RED),
    Room(Function.CURE, "L", Colour.YELLOW),
    Room(Function.CURE, "S", Colour.GREEN),
    Room(Function.DEFUSE, "L", Colour.BLUE),
    Room(Function.DOWNGRADE, "L", Colour.GREEN),
    Room(Function.WATCH, "S", Colour.BLUE),
    Room(Function.UPGRADE, "L", Colour.RED),
    Room(Function.DOWNGRADE, "S", Colour.YELLOW),
)
FITTINGS = Fittings(locks=(2, 3, 5, 8, 9, 12), locked=(3, 5, 12), floor_keys=(10,))
SAFE = 11
CARDS: tuple[Card, ...] = (7, "yellow", "lock")  # one of each level
ROLES = (Role.VICTIM, Role.VICTIM, Role.VICTIM, Role.EX, Role.SP, Role.TRAITOR)


def setup(roles: tuple[Role, ...] = ROLES, **position: Any) -> Setup:
    return Setup(
        len(roles), roles=roles, rooms=ROOMS, fittings=FITTINGS, safe=SAFE, round=3, **position
    )


def manor(**position: Any) -> Manor:
    return deal(setup(**position), seed=0).manor


def under_way() -> Manor:
    return manor(
        at=(7, 6, 2, 0, 6, 7), cured=(1, 5), keys=(4,), clues=(None, 4, 7, None, None, None)
    )


def mini() -> Manor:
    return deal(Setup(4), seed=0).manor
