"""The hero's health, mana, shield and growth."""

from msgspec.structs import replace

from rpgrules import engine
from rpgrules.engine import Character, Gain
from rpgrules.engine.limits import HIGHEST_LEVEL
from tower.rules import hooks
from tower.rules.events import Grew, Healed, Hurt, Levelled, Restored
from tower.rules.hero.build import build_of
from tower.rules.state import HERO, Monster
from tower.rules.world import World

MANA = "mp"


def character(world: World) -> Character:
    """The hero, as the rule pack's engine takes one."""
    hero = world.hero
    return replace(world.build.character, current={world.book.health: hero.health, **hero.pools})


def set_character(world: World, changed: Character) -> None:
    """Copies a character of the rule pack's engine back into the hero."""
    hero = world.hero
    hero.level, hero.gains, hero.pools = changed.level, changed.gains, dict(changed.current)
    hero.health = hero.pools.pop(world.book.health)
    rebuild(world)


def rebuild(world: World) -> None:
    """After a change of gear, runes or level. A pool is cut to a lower maximum."""
    hero = world.hero
    world.build = build = build_of(world.book, world.run.options.archetype, hero)
    hero.health = min(hero.health, build.health)
    hero.pools = {pool: min(amount, build.sheet[pool]) for pool, amount in hero.pools.items()}


def share_of_health(world: World, percent: int) -> int:
    return world.build.health * percent // 100


def heal(world: World, amount: int, source: str) -> None:
    hero = world.hero
    if hero.health <= 0:
        return
    if gained := max(0, min(amount, world.build.health - hero.health)):
        hero.health += gained
        world.tell(Healed(HERO, gained, source))
    _overflow(world, amount - gained)


def restore(world: World, amount: int, pool: str = MANA) -> None:
    pools = world.hero.pools
    if pool not in pools:
        return
    if gained := min(amount, world.build.sheet[pool] - pools[pool]):
        pools[pool] += gained
        world.tell(Restored(pool, gained))
    _overflow(world, amount - gained)


def _overflow(world: World, excess: int) -> None:
    if excess > 0:
        hooks.notify(hooks.OVERFLOW, world, excess)


def shield(world: World, amount: int, cap: int) -> None:
    if (gained := min(amount, cap - world.hero.shield)) > 0:
        world.hero.shield += gained
        world.tell(Restored("shield", gained))


def harm(
    world: World, amount: int, source: str, by: Monster | None = None, *, shielded: bool = True
) -> None:
    """Shields, then health. Whether that was the end is for `deaths.settle` to say.

    A price in health is no damage, and is not shielded.
    """
    hero = world.hero
    if hero.health <= 0:
        return
    amount = world.damage(amount) if shielded else amount
    absorbed = min(hero.shield, amount) if shielded else 0
    lost = min(hero.health, amount - absorbed)
    hero.shield -= absorbed
    hero.health -= lost
    if lost:
        world.level.notes.pop("untouched", None)
    world.tell(Hurt(lost, source, by.id if by else None, by.kind if by else None, absorbed))
    if hero.health <= 0:
        world.run.cause = by.kind if by else source


def grow(world: World, stat: str, amount: int, source: str) -> None:
    set_character(
        world, engine.gain(world.book.rules, character(world), Gain(source, stat, amount))
    )
    world.tell(Grew(stat, amount, source))


def gain_experience(world: World, amount: int) -> None:
    hero = world.hero
    hero.experience += amount
    world.run.tally.experience += amount
    while hero.level < HIGHEST_LEVEL and hero.experience >= (needed := world.value("next_level")):
        hero.experience -= needed
        known = world.build.skills
        set_character(world, engine.set_level(world.book.rules, character(world), hero.level + 1))
        world.tell(Levelled(hero.level, tuple(id for id in world.build.skills if id not in known)))
