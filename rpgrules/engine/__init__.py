"""Rule packs and what they mean, in plain Python. Nothing here needs Django.

rules = load(CLASSIC, Path("my_pack.json"))
hero = new_character(rules, "my/bard", level=3)
sheet_of(rules, hero).lines

Characters and battles are immutable msgspec structs: each action takes the rules and a state, and
gives the next state or raises Refused.
"""

from rpgrules.engine.battles import duel, tactics
from rpgrules.engine.battles.state import Battle, Move
from rpgrules.engine.characters import (
    create,
    end_turn,
    filled,
    is_down,
    new_character,
    restore,
    set_archetype,
    set_boosts,
    set_level,
    skills_of,
)
from rpgrules.engine.dice import Dice
from rpgrules.engine.errors import FormulaError, PackError, Problem, Refused
from rpgrules.engine.formulas.formula import Formula
from rpgrules.engine.inventory import equip, gain, give, take, unequip, use
from rpgrules.engine.packs.loading import CLASSIC, classic, load
from rpgrules.engine.rules import Rules
from rpgrules.engine.sheets import Sheet, role, sheet_of
from rpgrules.engine.skills import cast, check, strike
from rpgrules.engine.state import Boost, Character, Gain

__all__ = [
    "CLASSIC",
    "Battle",
    "Boost",
    "Character",
    "Dice",
    "Formula",
    "FormulaError",
    "Gain",
    "Move",
    "PackError",
    "Problem",
    "Refused",
    "Rules",
    "Sheet",
    "cast",
    "check",
    "classic",
    "create",
    "duel",
    "end_turn",
    "equip",
    "filled",
    "gain",
    "give",
    "is_down",
    "load",
    "new_character",
    "restore",
    "role",
    "set_archetype",
    "set_boosts",
    "set_level",
    "sheet_of",
    "skills_of",
    "strike",
    "tactics",
    "take",
    "unequip",
    "use",
]
