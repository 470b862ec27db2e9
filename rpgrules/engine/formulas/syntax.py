"""From the text of a formula to its tree."""

import re
from fractions import Fraction
from functools import cache
from string import ascii_lowercase, ascii_uppercase
from typing import cast

from lark import Lark, Token, Transformer, UnexpectedInput, UnexpectedToken, v_args

from rpgrules.engine import limits
from rpgrules.engine.errors import FormulaError
from rpgrules.engine.formulas.tree import Call, Constant, Name, Negation, Node, Operation
from rpgrules.engine.words import _, nearest

GRAMMAR = r"""
?test:    sum | sum COMPARISON sum -> operation
?sum:     product | sum (PLUS | MINUS) product -> operation
?product: unary | product (TIMES | OVER) unary -> operation
?unary:   atom | MINUS unary -> negation
?atom:    NUMBER -> constant
        | NAME -> name
        | NAME "(" test ("," test)* ")" -> call
        | "(" test ")"

COMPARISON: /[<>]=?|[=!]=|[≤≥≠]/
PLUS: "+"
MINUS: "-"
TIMES: "*"
OVER: "/"
NUMBER: /[0-9]+(\.[0-9]+)?/
NAME: /[a-z_][a-z0-9_]*(\.[a-z_][a-z0-9_]*)?/
%ignore /\s+/
"""
# By function: the fewest and the most arguments, and a call that shows its use.
FUNCTIONS = {
    "floor": (1, 1, "floor(x)"),
    "ceil": (1, 1, "ceil(x)"),
    "abs": (1, 1, "abs(x)"),
    "min": (2, limits.FORMULA_LENGTH, "min(x, y, …)"),
    "max": (2, limits.FORMULA_LENGTH, "max(x, y, …)"),
    "if": (3, 3, "if(test, then, else)"),
    "rand": (2, 2, "rand(low, high)"),
}
SIGNS = {"≤": "<=", "≥": ">=", "≠": "!="}

# Character for character, so that columns hold. NFKC would not do: it reads 3² as 32.
_ASCII = "".join(map(chr, range(ord("!"), ord("~") + 1)))
_FULL_WIDTH = "".join(map(chr, range(ord("！"), ord("～") + 1)))
_PLAIN = str.maketrans(
    _FULL_WIDTH + ascii_uppercase + "×÷−–。",
    _ASCII.lower() + ascii_lowercase + "*/--.",
)


def plain(typed: str) -> str:
    """As an English keyboard would have typed it, in lower case."""
    return typed.translate(_PLAIN)


def parse(text: str) -> Node:
    if len(text) > limits.FORMULA_LENGTH:
        message = _("A formula can have %(count)s characters at most.", count=limits.FORMULA_LENGTH)
        fix = _("Move a part of it into a stat of its own.")
        raise FormulaError("limit", limits.FORMULA_LENGTH + 1, message, fix)
    text = plain(text)
    _check_brackets(text)
    if thousands := re.search(r"(?<=[0-9]),0[0-9][0-9]", text):  # or min(x, 1,000) would be 0
        message = _("This comma stands inside a number.")
        raise FormulaError("syntax", thousands.start() + 1, message, _("Write 1000, not 1,000."))
    try:
        return cast(Node, _parser().parse(text))
    except UnexpectedInput as error:
        raise _explain(text, error) from None


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, start="test", parser="lalr", lexer="basic", transformer=_Builder())


@v_args(inline=True)
class _Builder(Transformer[Token, Node]):
    def constant(self, digits: Token) -> Node:
        return Constant(Fraction(digits) if "." in digits else int(digits), str(digits))

    def name(self, name: Token) -> Node:
        return Name(str(name), _column(name))

    def negation(self, _minus: Token, operand: Node) -> Node:
        return operand.operand if isinstance(operand, Negation) else Negation(operand)

    def operation(self, left: Node, operator: Token, right: Node) -> Node:
        return Operation(SIGNS.get(operator, str(operator)), left, right)

    def call(self, function: Token, *arguments: Node) -> Node:
        if function not in FUNCTIONS:
            message = _("There is no function “%(name)s”.", name=function)
            raise FormulaError("unknown", _column(function), message, nearest(function, FUNCTIONS))
        fewest, most, use = FUNCTIONS[function]
        if not fewest <= len(arguments) <= most:
            message = _("“%(name)s” has the wrong number of arguments.", name=function)
            fix = _("Write it like this: %(example)s", example=use)
            raise FormulaError("syntax", _column(function), message, fix)
        return Call(str(function), arguments, _column(function))


def _column(token: Token) -> int:
    return (token.start_pos or 0) + 1


def _check_brackets(text: str) -> None:
    opened = []
    for column, character in enumerate(text, 1):
        if character == "(":
            opened.append(column)
        elif character == ")" and opened:
            opened.pop()
        elif character == ")":
            message = _("This bracket closes nothing.")
            raise FormulaError("syntax", column, message, _("Remove it, or add a “(” before it."))
        if len(opened) > limits.FORMULA_DEPTH:
            message = _("Brackets can be %(count)s deep at most.", count=limits.FORMULA_DEPTH)
            fix = _("Move a part of it into a stat of its own.")
            raise FormulaError("limit", column, message, fix)
    if opened:
        raise FormulaError("syntax", opened[-1], _("This bracket is never closed."), _("Add “)”."))


def _explain(text: str, error: UnexpectedInput) -> FormulaError:
    token = error.token if isinstance(error, UnexpectedToken) else None
    value_wanted = _("Put a number, a name or a bracket here.")
    if token is not None and token.type == "$END":
        message = _("The formula ends too soon.") if text.strip() else _("The formula is empty.")
        return FormulaError("syntax", len(text.rstrip()) + 1, message, value_wanted)

    at = (error.pos_in_stream or 0) if token is None else _column(token) - 1
    found = token or text[at]
    before = text[:at].rstrip()
    follows_value = bool(re.search(r"[a-z0-9_)]$", before))
    if found in "^²³" or (found == "*" and before.endswith("*")):
        fix = _("There are no powers. Multiply instead: x * x.")
    elif found == "%":
        fix = _("Write a share as a decimal, such as 0.25.")
    elif found == "=":
        fix = _("To compare two values, write ==.")
    elif found in ".," and follows_value:
        fix = _("A decimal has a point with digits on both sides, such as 0.5.")
    elif found == ".":
        fix = _("Write it like this: %(example)s", example="0.5")
    elif token is None:
        fix = _("A formula has only numbers, stat ids, functions, + - * /, comparisons and ( ).")
    elif not follows_value:
        fix = value_wanted
    elif token.type == "COMPARISON":
        fix = _("Put each comparison in brackets of its own.")
    else:
        fix = _("Put an operator, such as * or +, before it.")
    return FormulaError("syntax", at + 1, _("“%(found)s” cannot stand here.", found=found), fix)
