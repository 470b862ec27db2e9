"""Formulas as a player reads them: with names, school signs, and words for the functions."""

from collections.abc import Mapping

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from lobby.display.tags import sentence
from rpgrules.engine import Formula, Rules
from rpgrules.engine.formulas.tree import Call, Constant, Name, Negation, Node, Operation
from rpgrules.pages.appearance import title

SYMBOLS = {"-": "−", "*": "×", "/": "÷", "<=": "≤", ">=": "≥", "==": "=", "!=": "≠"}
# How tightly each holds together. A function is a phrase, and so the loosest.
PHRASE, COMPARISON, SUM, PRODUCT, ATOM = range(5)
TIGHTNESS = {"+": SUM, "-": SUM, "*": PRODUCT, "/": PRODUCT}


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


class FormulaText:
    def __init__(self, rules: Rules, values: Mapping[str, int] | None = None) -> None:
        """With `values`, each name is followed by what it stands for."""
        self.rules, self.values = rules, values or {}

    def formula(self, formula: Formula) -> SafeString:
        return format_html('<span class="formula">{}</span>', self._node(formula.tree, PHRASE))

    def addition(self, formula: Formula, unit: str = "") -> SafeString:
        """The formula as an amount that is added: with its sign, and brackets if it needs them."""
        node, sign = formula.tree, "+"
        if isinstance(node, Negation):
            node, sign = node.operand, "−"
        gap = "" if isinstance(node, Constant) else " "
        amount = self._node(node, ATOM if unit else PRODUCT)
        return format_html('<span class="formula">{}{}{}{}</span>', sign, gap, amount, unit)

    def _node(self, node: Node, needed: int) -> SafeString:
        match node:
            case Constant(_value, digits):
                return format_html("{}", digits)
            case Name(name):
                value = format_html(" <b>{}</b>", self.values[name]) if name in self.values else ""
                return format_html("<var>{}{}</var>", self._name(name), value)
            case Negation(operand):
                return format_html("−{}", self._node(operand, ATOM))
            case Operation(operator, left, right):
                tightness = TIGHTNESS.get(operator, COMPARISON)
                first = self._node(left, max(tightness, SUM))
                second = self._node(right, tightness + 1)
                text = format_html("{} {} {}", first, SYMBOLS.get(operator, operator), second)
            case Call(function, arguments):
                tightness = PHRASE
                text = _phrase(function, [self._node(each, COMPARISON) for each in arguments])
        return text if tightness >= needed else format_html("({})", text)

    def _name(self, name: str) -> str:
        owner, _dot, key = name.rpartition(".")
        stat = self.rules.stats.get(self.rules.roles.get(key, key))
        words = {
            "level": pgettext("rpg", "Level"),
            "health": pgettext("rpg", "Health"),
            "attack": pgettext("battle role", "Attack"),
            "defence": pgettext("rpg", "Defence"),
        }
        if not stat and key not in words:
            return _("raw damage") if key == "raw" else _("effective armour")
        label = title(stat) if stat else words[key]
        if key == "health":
            label = _("current %(stat)s") % {"stat": label}
        elif stat and stat.is_pool:
            label = _("maximum %(stat)s") % {"stat": label}
        owners = {"a": _("your %(stat)s"), "b": _("target’s %(stat)s")}
        return owners[owner] % {"stat": label} if owner else label


def _phrase(function: str, arguments: list[SafeString]) -> SafeString:
    if function in ("min", "max"):
        *others, last = arguments
        first = format_html_join(pgettext("between values", ", "), "{}", ((o,) for o in others))
        arguments = [first, last]
    phrases = {
        "floor": _("%(a)s, rounded down"),
        "ceil": _("%(a)s, rounded up"),
        "abs": _("%(a)s, without its sign"),
        "min": _("%(a)s or %(b)s, whichever is lower"),
        "max": _("%(a)s or %(b)s, whichever is higher"),
        "if": _("%(b)s if %(a)s, otherwise %(c)s"),
        "rand": _("a roll of %(a)s to %(b)s"),
    }
    return sentence(phrases[function], **dict(zip("abc", arguments, strict=False)))
