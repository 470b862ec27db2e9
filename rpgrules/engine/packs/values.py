"""A skill's `Key=value` strings."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

from rpgrules.engine import limits
from rpgrules.engine.errors import Place, Problems
from rpgrules.engine.formulas.formula import COST, SKILL, Formula
from rpgrules.engine.formulas.syntax import plain
from rpgrules.engine.words import Text, _, nearest, tidy

if TYPE_CHECKING:
    from rpgrules.engine.packs.reader import Reader

PERCENT = 100
_DECIMAL = r"([0-9]{1,9}(?:\.[0-9]{1,30})?)"
_WHOLE = r"([0-9]{1,9})"


class Cost(NamedTuple):
    pool: str
    amount: Formula


class Stun(NamedTuple):
    percent: Fraction
    turns: int


class Value:
    """One entry, and what it means. A key with a dot is a game's, and means its own text."""

    def __init__(self, key: str, text: str, meaning: Any) -> None:
        self.key, self.text, self.meaning = key, text, meaning

    def __str__(self) -> str:
        return f"{self.key}={self.text}"


def split(entry: str) -> tuple[str, str | None]:
    key, *rest = re.split("[=＝]", entry, maxsplit=1)
    return tidy(key), rest[0].strip() if rest else None


def is_key(key: str, problems: Problems, place: Place) -> bool:
    if key in _READERS or "." in key:
        return True
    otherwise = _(
        "Use one of %(choices)s, or a key with a dot for a game to read.",
        choices=", ".join(_READERS),
    )
    fix = nearest(key, _READERS, otherwise)
    problems.add("shape", place, _("There is no key “%(key)s”.", key=key), fix)
    return False


def read_value(entry: str, reader: "Reader", place: Place) -> Value | None:
    key, text = split(entry)
    if text is None:
        fix = _("Write it like this: %(example)s", example='"Pierce=0.5"')
        reader.problems.add("shape", place, _("“%(entry)s” has no “=”.", entry=entry), fix)
        return None
    if not is_key(key, reader.problems, place):
        return None
    if key not in _READERS:
        return Value(key, text, text)
    meaning = _READERS[key](text, reader, place.at(key))
    if isinstance(meaning, Text):
        message = _("“%(entry)s” is not a possible value.", entry=entry)
        reader.problems.add("shape", place.at(key), message, meaning)
        return None
    return Value(key, " ".join(plain(text).split()), meaning)


def _points(text: str, reader: "Reader", place: Place) -> int | Text:
    if re.fullmatch(_WHOLE, digits := plain(text)) and int(digits) <= limits.POINTS_OR_TURNS:
        return int(digits)
    return _("Write a whole number from %(low)s to %(high)s.", low=0, high=limits.POINTS_OR_TURNS)


def _pierce(text: str, reader: "Reader", place: Place) -> Fraction | Text:
    if re.fullmatch(_DECIMAL, digits := plain(text)) and Fraction(digits) <= 1:
        return Fraction(digits)
    return _("Write the share of armour that is ignored, from 0 to 1, such as 0.5.")


def _stun(text: str, reader: "Reader", place: Place) -> Stun | Text:
    if found := re.fullmatch(rf"{_DECIMAL}\s*+%?\s*+:\s*+{_WHOLE}", plain(text)):
        stun = Stun(Fraction(found[1]), int(found[2]))
        if stun.percent <= PERCENT and 1 <= stun.turns <= limits.POINTS_OR_TURNS:
            return stun
    return _(
        "Write a percentage up to 100, a colon, and 1 to %(turns)s turns, such as 50:1.",
        turns=limits.POINTS_OR_TURNS,
    )


def _cost(text: str, reader: "Reader", place: Place) -> Cost | Text | None:
    pool, colon, amount = plain(text).partition(":")
    if not colon:
        return _("Write a pool’s id, a colon and a formula.")
    pool = reader.reference(pool.strip(), "Stats", place)
    formula = reader.formula(amount.strip(), COST, place)
    return Cost(pool, formula) if formula else None


def _formula(text: str, reader: "Reader", place: Place) -> Formula | None:
    if not reader.has_battle_formulas:
        message = _("A skill’s Formula needs battle_formulas, which this pack does not reach.")
        fix = _("Add “%(pack)s” to Depends.", pack="battle_formulas")
        reader.problems.add("dependency", place, message, fix)
    return reader.formula(text, SKILL, place)


# Each gives the value's meaning, or else says how to write it.
_READERS: dict[str, Callable[[str, "Reader", Place], Any]] = {
    "RequiredPoint": _points,
    "Cost": _cost,
    "Formula": _formula,
    "Pierce": _pierce,
    "Stun": _stun,
}
