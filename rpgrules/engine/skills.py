"""Casting, striking and attribute checks. The steps stand apart for games that add their own."""

from fractions import Fraction
from math import floor

from msgspec import Struct
from msgspec.structs import replace

from rpgrules.engine.characters import is_down, require_able, restore, skills_of
from rpgrules.engine.dice import Roll
from rpgrules.engine.errors import Refused
from rpgrules.engine.packs.shapes import Skill, Stat
from rpgrules.engine.packs.values import PERCENT
from rpgrules.engine.rules import Rules
from rpgrules.engine.sheets import as_read_by_skills, role, sheet_of
from rpgrules.engine.state import Character
from rpgrules.engine.words import _

CHECK_DIE = 20


class Outcome(Struct, frozen=True):
    caster: Character
    target: Character  # the caster again, after a skill on oneself
    amount: int  # health really lost or regained
    stunned: bool = False


class Check(Struct, frozen=True):
    total: int
    success: bool


def cast(
    rules: Rules,
    caster: Character,
    skill_id: str,
    target: Character | None,
    roll: Roll,
    *,
    spend_points: bool = True,
    guarded: bool = False,
) -> Outcome:
    """`target` is another character, or None for a skill on oneself."""
    skill = rules.get(Skill, skill_id)
    caster = pay(rules, caster, skill, spend_points)
    if skill.heals != (target is None):
        reason = _("This skill is for oneself.") if skill.heals else _("Choose another character.")
        raise Refused("bad_target", reason)
    if target is not None:
        require_target(rules, target)

    before = target or caster
    raw = power(rules, skill, caster, before, roll)
    if raw is None:
        change = 0
    elif skill.heals:
        change = max(0, raw)
    else:
        change = -damage(rules, raw, before, skill.pierce, guarded)
    after, amount = change_health(rules, before, change)
    stunned = False
    if skill.stun and not is_down(rules, after) and roll(1, PERCENT) <= skill.stun.percent:
        after, stunned = replace(after, stun=max(after.stun, skill.stun.turns)), True
    return Outcome(after if skill.heals else caster, after, amount, stunned)


def strike(rules: Rules, attacker: Character, target: Character, guarded: bool = False) -> Outcome:
    """The basic attack: the attack role against all of the target's armour."""
    require_able(rules, attacker)
    require_target(rules, target)
    dealt = damage(rules, role(rules, attacker, "attack"), target, guarded=guarded)
    return Outcome(attacker, *change_health(rules, target, -dealt))


def check(rules: Rules, character: Character, stat: str, difficulty: int, roll: Roll) -> Check:
    require_able(rules, character)
    total = sheet_of(rules, character)[rules.get(Stat, stat).id] + roll(1, CHECK_DIE)
    return Check(total, total >= difficulty)


def require_target(rules: Rules, target: Character) -> None:
    if not target.has_sheet or is_down(rules, target):
        raise Refused("bad_target", _("That character is down, or has no sheet."))


def cost_of(rules: Rules, caster: Character, skill: Skill) -> int:
    if not skill.cost:
        return 0
    return max(0, skill.cost.amount.rounded_down(as_read_by_skills(rules, caster, "a.")))


def spend(character: Character, points: int) -> Character:
    if points > character.points:
        raise Refused("no_points", _("Not enough action points."))
    return replace(character, points=character.points - points)


def pay(rules: Rules, caster: Character, skill: Skill, spend_points: bool = True) -> Character:
    require_able(rules, caster)
    if skill.id not in skills_of(rules, caster):
        raise Refused("not_learnt", _("This character does not know that skill."))
    caster = spend(caster, skill.points if spend_points else 0)
    if not skill.cost:
        return caster
    pool, price = skill.cost.pool, cost_of(rules, caster, skill)
    must_stay = 1 if pool == rules.roles.get("health") else 0
    if caster.current[pool] - price < must_stay:
        raise Refused("cannot_pay", _("The cost is more than this character can pay."))
    return restore(rules, caster, pool, -price)


def power(
    rules: Rules, skill: Skill, caster: Character, target: Character, roll: Roll
) -> int | None:
    """The skill's `raw`, if it has a formula."""
    if not skill.formula:
        return None
    names = as_read_by_skills(rules, caster, "a.") | as_read_by_skills(rules, target, "b.")
    return skill.formula.rounded_down(names, roll)


def damage(
    rules: Rules, raw: int, target: Character, pierce: Fraction | int = 0, guarded: bool = False
) -> int:
    armour = floor(role(rules, target, "defence") * (1 - pierce))
    dealt = max(0, rules.damage.rounded_down({"raw": raw, "armour": armour}))
    return dealt // 2 if guarded else dealt


def change_health(rules: Rules, character: Character, change: int) -> tuple[Character, int]:
    """Also gives how much really changed."""
    if not (pool := rules.roles.get("health")):
        return character, 0
    after = restore(rules, character, pool, change)
    return after, abs(after.current[pool] - character.current[pool])
