"""A parsed formula. Columns count from 1."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction

Number = int | Fraction


@dataclass(frozen=True, slots=True)
class Constant:
    value: Number
    digits: str = field(compare=False)


@dataclass(frozen=True, slots=True)
class Name:
    name: str
    column: int = field(compare=False)


@dataclass(frozen=True, slots=True)
class Negation:
    operand: "Node"


@dataclass(frozen=True, slots=True)
class Operation:
    operator: str
    left: "Node"
    right: "Node"


@dataclass(frozen=True, slots=True)
class Call:
    function: str
    arguments: tuple["Node", ...]
    column: int = field(compare=False)


Node = Constant | Name | Negation | Operation | Call


def walk(root: Node) -> Iterator[Node]:
    """Every node, with names and calls in the order of the text."""
    waiting = [root]
    while waiting:
        yield (node := waiting.pop())
        match node:
            case Negation(operand):
                waiting.append(operand)
            case Operation(_, left, right):
                waiting += right, left
            case Call(_, arguments):
                waiting += reversed(arguments)
