"""Skills on the grid. A skill's `tower.Range`, `tower.Element` and `tower.Uses` say how."""

from rpgrules.engine.packs.shapes import Skill
from tower.rules import hooks
from tower.rules.events import Cast
from tower.rules.fighting import combat
from tower.rules.geometry.grid import STEPS
from tower.rules.hero import belongings, vitals
from tower.rules.hooks import Hit
from tower.rules.intents import Intent, Refusal, refuse
from tower.rules.state import Monster
from tower.rules.viewing.view_types import Aim, Price
from tower.rules.world import World

CASTS = "cast "  # before a skill's id in the hero's notes: its casts on this floor


def setting(skill: Skill, key: str) -> int | None:
    text = str(skill.settings.get(f"tower.{key}", ""))
    return int(text) if text.isdecimal() and len(text) < 4 else None


def aim_of(skill: Skill) -> Aim:
    return "self" if skill.heals else "monster" if setting(skill, "Range") else "direction"


def in_reach(world: World, skill: Skill) -> list[Monster]:
    if skill.heals:
        return []
    near = world.foes(world.hero.cell, within=setting(skill, "Range") or 1)
    return [monster for monster in near if monster.cell in world.lit]


def cost(world: World, skill: Skill) -> int:
    listed = price.amount.rounded_down(combat.caster_names(world)) if (price := skill.cost) else 0
    return hooks.adjusted(hooks.SKILL_COST, world, max(0, listed))


def uses_a_floor(skill: Skill) -> int | None:
    """A healing skill that would cost nothing is limited too, or health would be free."""
    uses = setting(skill, "Uses")
    return 2 if uses is None and skill.heals and not skill.cost else uses


def uses_left(world: World, skill: Skill) -> int | None:
    uses = uses_a_floor(skill)
    return None if uses is None else uses - world.hero.notes.get(CASTS + skill.id, 0)


def _split_cost(world: World, skill: Skill) -> tuple[int, Price] | None:
    """What the skill's pool pays, and what health does. None if the hero cannot pay."""
    amount = cost(world, skill)
    if not skill.cost:
        return 0, Price()
    if skill.cost.pool == world.book.health:
        return 0, Price(health=amount)
    if (missing := amount - world.hero.pools[skill.cost.pool]) <= 0:
        return amount, Price()
    covers = hooks.SHORT_OF_MANA.hero(world)
    return (amount - missing, covers[0](world, missing)) if covers else None


def refusal_for(world: World, skill: Skill) -> Refusal | None:
    if uses_left(world, skill) == 0:
        return "no_uses"
    if not (split := _split_cost(world, skill)):
        return "no_mana"
    if skill.heals and world.hero.health >= world.build.health and not hooks.OVERFLOW.hero(world):
        return "unhurt"
    if not skill.heals and not in_reach(world, skill):
        return "no_target"
    return belongings.shortfall(world, split[1])


def cast(world: World, intent: Intent) -> None:
    if intent.id is None or intent.id not in world.build.skills:
        refuse("unknown_skill")
    hero, skill = world.hero, world.book.rules.skills[intent.id]
    if refusal := refusal_for(world, skill):
        refuse(refusal)
    target = None if skill.heals else _target(world, skill, intent)
    from_pool, price = _split_cost(world, skill) or refuse("no_mana")
    if skill.cost and from_pool:
        hero.pools[skill.cost.pool] -= from_pool
    belongings.pay(world, price, skill.id)
    if uses_left(world, skill) is not None:
        hero.notes[CASTS + skill.id] = hero.notes.get(CASTS + skill.id, 0) + 1
    world.deeds.add("skill")
    if target is None:
        world.tell(Cast(skill.id, hero.cell))
        vitals.heal(world, combat.skill_power(world, skill, None), skill.id)
        return
    release(world, skill, target)
    if target.dying:
        hooks.notify(hooks.SKILL_KILLED, world, skill)


def _target(world: World, skill: Skill, intent: Intent) -> Monster:
    cell = world.hero.cell + STEPS[intent.to] if intent.to else None
    named = (m for m in in_reach(world, skill) if m.id == intent.target or m.cell == cell)
    return next(named, None) or refuse("no_target")


def release(world: World, skill: Skill, target: Monster) -> Hit:
    if contact := aim_of(skill) == "direction":
        world.deeds.add("contact")
    world.tell(Cast(skill.id, target.cell))
    return combat.strike(world, Hit(target, skill, contact))
