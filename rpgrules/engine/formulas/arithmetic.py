"""Turns a tree into a function. All of it is exact: whole numbers and fractions."""

import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from math import ceil, floor
from typing import TypeVar

from rpgrules.engine.dice import Roll
from rpgrules.engine.formulas.tree import Call, Constant, Name, Negation, Node, Number, Operation
from rpgrules.engine.limits import LARGEST_NUMBER

Names = Mapping[str, Number]
Program = Callable[[Names, Roll], Number]
N = TypeVar("N", bound=Number)

OPERATORS: dict[str, Callable[[Number, Number], Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: Fraction(a, b) if b else 0,
    "<": lambda a, b: int(a < b),
    "<=": lambda a, b: int(a <= b),
    ">": lambda a, b: int(a > b),
    ">=": lambda a, b: int(a >= b),
    "==": lambda a, b: int(a == b),
    "!=": lambda a, b: int(a != b),
}
PLAIN_FUNCTIONS: dict[str, Callable[..., Number]] = {
    "floor": floor,
    "ceil": ceil,
    "abs": abs,
    "min": min,
    "max": max,
}


def clamp(number: N) -> N | int:
    if abs(number.numerator) <= LARGEST_NUMBER * number.denominator:  # comparing fractions is slow
        return number
    return LARGEST_NUMBER if number > 0 else -LARGEST_NUMBER


def program(node: Node) -> Program:
    match node:
        case Constant(value):
            constant = clamp(value)
            return lambda names, roll: constant
        case Name(name):
            return lambda names, roll: clamp(names[name])
        case Negation(operand):
            inner = program(operand)
            return lambda names, roll: -inner(names, roll)
        case Operation(sign, left, right):
            combine, first, second = OPERATORS[sign], program(left), program(right)
            return lambda names, roll: clamp(combine(first(names, roll), second(names, roll)))
        case Call(function, arguments):
            return _call(function, [program(argument) for argument in arguments])


def _call(function: str, arguments: list[Program]) -> Program:
    def branch(names: Names, roll: Roll) -> Number:
        test, then, otherwise = arguments
        return (then if test(names, roll) else otherwise)(names, roll)

    def draw(names: Names, roll: Roll) -> Number:
        low, high = (floor(bound(names, roll)) for bound in arguments)
        return roll(low, max(low, high))

    def apply(names: Names, roll: Roll) -> Number:
        return PLAIN_FUNCTIONS[function](*[argument(names, roll) for argument in arguments])

    return {"if": branch, "rand": draw}.get(function, apply)
