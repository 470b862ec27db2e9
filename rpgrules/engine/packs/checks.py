"""Checks that need all packs merged: roles, pools, skills, stat loops and characters."""

from collections.abc import Iterator
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from rpgrules.engine import limits
from rpgrules.engine.characters import TemplateError, create
from rpgrules.engine.errors import Place, Problems
from rpgrules.engine.rules import Rules
from rpgrules.engine.sheets import sheet_of
from rpgrules.engine.words import _


def check(rules: Rules, problems: Problems) -> None:
    _check_roles(rules, problems)
    _check_pools(rules, problems)
    _check_skills(rules, problems)
    _check_loops(rules, problems)
    if not problems:  # else the rules may be too broken to make a character
        _check_characters(rules, problems)


def _blame(rules: Rules, *places: tuple[str, str]) -> Place:
    """Of some entities and keys that clash, the one that was written last."""
    order = [pack.id for pack in rules.packs]
    found = [Place(rules.authors[entity][-1], entity, key) for entity, key in places]
    return max(found, key=lambda place: order.index(place.pack))


def _check_roles(rules: Rules, problems: Problems) -> None:
    holders: dict[str, str] = {}
    for stat in rules.stats.values():
        if stat.binds and (first := holders.setdefault(stat.binds, stat.id)) != stat.id:
            message = _(
                "Both “%(first)s” and “%(second)s” are bound to %(role)s.",
                first=first,
                second=stat.id,
                role=stat.binds,
            )
            place = _blame(rules, (stat.id, "Binds"), (first, "Binds"))
            problems.add("role", place, message, _("Set Binds to null on one of them."))


def _uses_of_pools(rules: Rules) -> Iterator[tuple[str, str, str]]:
    for skill in rules.skills.values():
        if skill.cost:
            yield skill.id, "Values.Cost", skill.cost.pool
    for item in rules.items.values():
        for number, effect in enumerate(item.use, 1):
            if effect.restore:
                yield item.id, f"Use[{number}].Restore", effect.stat


def _check_pools(rules: Rules, problems: Problems) -> None:
    for entity, key, stat in _uses_of_pools(rules):
        if stat in rules.stats and stat not in rules.pools:
            message = _(
                "“%(entity)s” spends or restores “%(stat)s”, which is no pool.",
                entity=entity,
                stat=stat,
            )
            fix = _('Give that stat "Pool": true, or name a pool.')
            problems.add("pool", _blame(rules, (entity, key), (stat, "Pool")), message, fix)


def _check_skills(rules: Rules, problems: Problems) -> None:
    for skill in rules.skills.values():
        if not (skill.formula or skill.stun):
            message = _("This skill would do nothing.")
            fix = _("Add one of: %(choices)s.", choices="Formula=…, Stun=…")
            problems.add("shape", _blame(rules, (skill.id, "Values")), message, fix)


def _check_loops(rules: Rules, problems: Problems) -> None:
    try:
        TopologicalSorter(rules.stat_inputs).prepare()
    except CycleError as error:
        loop = error.args[1][::-1]
        links = set(pairwise(loop))
        culprits = {
            (entity, key): (use.column, formula.source)
            for entity, key, stat, formula in rules.sheet_formulas()
            for use in formula.names
            if (stat, use.name) in links
        }
        place = _blame(rules, *culprits)
        column, quote = culprits[place.entity, place.key]
        message = _("These stats are worked out from each other: %(loop)s.", loop=" → ".join(loop))
        fix = _("Read another stat here. To scale a stat by itself, use Percent.")
        problems.add("stat_loop", replace(place, column=column), message, fix, quote)


def _check_characters(rules: Rules, problems: Problems) -> None:
    effort = 0
    for template in rules.characters.values():
        try:
            character = create(rules, template, fill=bool(template.current))
        except TemplateError as error:
            place = _blame(rules, (template.id, error.key))
            problems.add(error.code, place, error.reason, error.fix)
            continue
        effort += sheet_of(rules, character).effort if template.current else 0
        if effort > limits.CHECKING_EFFORT:
            message = _("Too many characters with long formulas have a Current.")
            problems.past_limit(_blame(rules, (template.id, "Current")), message)
            return
