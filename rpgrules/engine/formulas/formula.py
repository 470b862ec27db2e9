"""A formula, compiled once, and what it may read where it stands."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from math import floor

from rpgrules.engine import limits
from rpgrules.engine.dice import Roll
from rpgrules.engine.errors import FormulaError
from rpgrules.engine.formulas import syntax
from rpgrules.engine.formulas.arithmetic import Names, program
from rpgrules.engine.formulas.tree import Call, Name, Number, walk
from rpgrules.engine.words import _, nearest

ROLES = ("health", "attack", "defence")
RESERVED_NAMES = frozenset({"level", *ROLES, *syntax.FUNCTIONS})


def no_dice(low: int, high: int) -> int:
    raise TypeError("This formula calls rand, so it needs a roll.")


class Formula:
    """Raises FormulaError for any text that is not a formula."""

    def __init__(self, text: str) -> None:
        self.tree = syntax.parse(text)
        self.text = " ".join(syntax.plain(text).split())
        self.source = text  # which the columns refer to
        nodes = list(walk(self.tree))
        self.names = [node for node in nodes if isinstance(node, Name)]
        self.draws = [node for node in nodes if isinstance(node, Call) and node.function == "rand"]
        if len(self.draws) > limits.FORMULA_DRAWS:
            message = _(
                "A formula can call rand %(count)s times at most.", count=limits.FORMULA_DRAWS
            )
            column = self.draws[limits.FORMULA_DRAWS].column
            raise FormulaError("limit", column, message, _("Use fewer, wider draws."))
        self._program = program(self.tree)

    def exact(self, names: Names, roll: Roll = no_dice) -> Number:
        return self._program(names, roll)

    def rounded_down(self, names: Names, roll: Roll = no_dice) -> int:
        return floor(self._program(names, roll))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Formula) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Formula({self.text!r})"


@lru_cache(maxsize=1024)
def compiled(text: str) -> Formula:
    return Formula(text)


def as_text(value: str | int | float) -> str:
    """A number may stand for any formula, and means the digits that were written."""
    return value if isinstance(value, str) else format(Decimal(repr(value)), "f")


@dataclass(frozen=True)
class Scope:
    """What a formula may use: `prefixes` go before a stat id or `level`; `extra` stand alone."""

    prefixes: tuple[str, ...] = ("",)
    extra: tuple[str, ...] = ()
    rolls: bool = False

    def names(self, stats: Collection[str]) -> list[str]:
        return [
            *self.extra,
            *(prefix + name for prefix in self.prefixes for name in ("level", *stats)),
            *(prefix + role for prefix in self.prefixes if prefix for role in ROLES),
        ]

    def faults(self, formula: Formula, stats: Collection[str]) -> Iterator[FormulaError]:
        if formula.draws and not self.rolls:
            message = _("rand is allowed only in a skill’s Formula and an item’s Use.")
            yield FormulaError("rand", formula.draws[0].column, message, _("Use a fixed amount."))
        allowed = self.names(stats) if formula.names else []
        for use in formula.names:
            if use.name not in allowed:
                bare = use.name.rpartition(".")[2]
                meant = [prefix + bare for prefix in self.prefixes if prefix + bare in allowed]
                message = _("A formula here cannot read “%(name)s”.", name=use.name)
                fix = nearest(meant[0] if meant else use.name, allowed)
                if use.name in syntax.FUNCTIONS:
                    example = syntax.FUNCTIONS[use.name][2]
                    fix = _("Write it like this: %(example)s", example=example)
                yield FormulaError("unknown", use.column, message, fix)


SHEET = Scope()
USE = Scope(rolls=True)
SKILL = Scope(prefixes=("a.", "b."), rolls=True)
COST = Scope(prefixes=("a.",))
DAMAGE = Scope(prefixes=(), extra=("raw", "armour"))
