"""Tags for any page that has `rules` in its context."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any
from urllib.parse import urlencode

from babel.numbers import format_compact_decimal
from django import template
from django.template import Context
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, to_locale

from rpgrules.engine import Formula, Problem, Rules
from rpgrules.engine.formulas.tree import Constant, Negation
from rpgrules.engine.packs.shapes import Archetype, Entity, Item, Template
from rpgrules.engine.packs.values import PERCENT
from rpgrules.engine.sheets import Line
from rpgrules.engine.words import excerpt
from rpgrules.pages import appearance
from rpgrules.pages.build import is_potion
from rpgrules.pages.formula_text import FormulaText, signed

register = template.Library()
register.filter("signed", signed)
register.filter("percent", appearance.percent)
register.filter("plain_name", appearance.title)
register.filter("excerpt", excerpt)


@register.filter
def called(entity: Entity) -> SafeString:
    return format_html("<bdi>{}</bdi>", appearance.title(entity))


@register.filter
def about(entity: Entity) -> str:
    return appearance.in_language(entity.data.get("About"))


@register.filter
def of(id: str, rules: Rules) -> Entity:
    return rules.entities[id]


@register.filter
def entries(mapping: Mapping[str, Any]) -> list[tuple[str, Any]]:
    """In a template, `.items` and `.values` would find a pack's entity of that id first."""
    return list(mapping.items())


@register.filter
def share(part: Fraction) -> str:
    return appearance.percent(part * PERCENT)


@register.filter
def is_number(formula: Formula) -> bool:
    tree = formula.tree
    return isinstance(tree.operand if isinstance(tree, Negation) else tree, Constant)


@register.filter
def when_full(line: Line) -> str:
    return line.text({})


@register.simple_tag(takes_context=True)
def emblem(context: Context, subject: Entity | str) -> SafeString:
    """An entity's icon, or the one of that name."""
    name = subject if isinstance(subject, str) else appearance.icon_of(context["rules"], subject)
    sprite = static(appearance.SPRITE)
    return format_html(
        '<svg class="sigil" aria-hidden="true"><use href="{}#{}"/></svg>', sprite, name
    )


@register.simple_tag(takes_context=True)
def portrait(context: Context, entity: Archetype | Template) -> SafeString:
    name, tint = appearance.portrait_of(context["rules"], entity)
    markup = '<img class="portrait tint-{}" src="{}" alt="" width="240" height="240">'
    return format_html(markup, tint, static(f"rpgrules/portraits/{name}.svg"))


@register.simple_tag(takes_context=True)
def word(context: Context, key: str) -> str:
    return appearance.word(context["rules"], key)


@register.simple_tag(takes_context=True)
def formula(context: Context, subject: Formula, values: Any = None) -> SafeString:
    return FormulaText(context["rules"], values).formula(subject)


@register.simple_tag(takes_context=True)
def addition(context: Context, subject: Formula, unit: str = "") -> SafeString:
    return FormulaText(context["rules"]).addition(subject, unit)


@register.simple_tag(takes_context=True)
def trial(context: Context, item: Item) -> str:
    """The builder's address with this item in use, if it would change a sheet."""
    rules = context["rules"]
    query = {"class": item.archetypes[0]} if item.archetypes else {}
    if slot := rules.slot_for(item):
        query[f"wear.{slot}"] = item.id
    elif is_potion(rules, item):
        query[f"dose.{item.id}"] = "1"
    else:
        return ""
    return f"{reverse('rpgrules:builder')}?{urlencode(query)}"


@register.filter
def where(problem: Problem) -> str:
    return problem.place.say(gettext)


@register.filter
def explained(problem: Problem) -> str:
    return problem.explain(gettext)


@register.filter
def compact(number: int) -> str:
    """Short enough for a chart's margin."""
    if number < 10_000:
        return str(number)
    locale = to_locale(appearance.language())
    return format_compact_decimal(number, locale=locale, fraction_digits=1)
