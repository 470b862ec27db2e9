"""What a site's own item or skill does, worded from its data, since its About may not say."""

from collections.abc import Iterator
from html import unescape

from django.utils.html import strip_tags
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from rpgrules.engine.packs.shapes import Item, Skill
from rpgrules.pages.appearance import language, percent
from rpgrules.pages.formula_text import FormulaText
from tower.rules import Book
from tower.rules.hero import casting
from tower.rules.state import ELEMENTS


def effects_of(book: Book, id: str) -> list[str]:
    entity = book.rules.entities.get(id)
    if isinstance(entity, Item) and book.rules.is_usable(entity):
        phrases = _of_item(book, entity)
    elif isinstance(entity, Skill) and book.is_from_a_site(id):
        phrases = _of_skill(book, entity)
    else:
        return []
    return [unescape(strip_tags(phrase)) for phrase in phrases]


def _of_item(book: Book, item: Item) -> Iterator[str]:
    prose = FormulaText(book.rules)
    for effect in item.use:
        stat = book.name(effect.stat, language())
        if effect.restore:
            yield f"{stat} {prose.addition(effect.restore)}"
        if effect.permanent:
            change = f"{stat} {prose.addition(effect.permanent)}"
            yield _("%(change)s for the whole run") % {"change": change}


def _of_skill(book: Book, skill: Skill) -> Iterator[str]:
    prose = FormulaText(book.rules)
    if skill.formula:
        words = _("Heals: %(amount)s") if skill.heals else _("Damage: %(amount)s")
        yield words % {"amount": prose.formula(skill.formula)}
    if not skill.heals:
        reach = casting.setting(skill, "Range")
        yield _("Range %(cells)s") % {"cells": reach} if reach else pgettext("reach", "Contact")
        if (element := skill.settings.get("tower.Element")) in ELEMENTS:
            yield book.name(element, language())
        if skill.pierce:
            yield _("Ignores %(share)s of armour") % {"share": percent(skill.pierce * 100)}
        if stun := skill.stun:
            words = ngettext(
                "%(chance)s chance to stun for %(turns)s turn",
                "%(chance)s chance to stun for %(turns)s turns",
                stun.turns,
            )
            yield words % {"chance": percent(stun.percent), "turns": stun.turns}
    if skill.cost:
        pool, amount = book.name(skill.cost.pool, language()), prose.formula(skill.cost.amount)
        yield _("Cost: %(pool)s %(amount)s") % {"pool": pool, "amount": amount}
    if (uses := casting.uses_a_floor(skill)) is not None:
        yield ngettext("%(uses)s use a floor", "%(uses)s uses a floor", uses) % {"uses": uses}
