"""What the bosses share."""

from collections.abc import Iterable

from tower.rules.fighting import spawning, telegraphs
from tower.rules.geometry.grid import Cell, Rect, distance
from tower.rules.hooks import WOUNDED
from tower.rules.state import Monster, Telegraph
from tower.rules.world import World


def arena_of(world: World) -> Rect:
    return world.level.arena or world.level.rooms[0]


def blow(world: World, boss: Monster) -> int:
    return boss.attack * world.value("boss_blow") // 100


def mark_attack(world: World, boss: Monster, kind: str, cells: Iterable[Cell]) -> Telegraph:
    inside = (cell for cell in cells if cell in arena_of(world))
    return telegraphs.mark(world, boss, kind, inside, blow(world, boss))


def spots_in_reach(world: World, boss: Monster, count: int, steps: int) -> list[Cell]:
    """Empty cells that are at most so many steps from the hero."""
    marked = {cell for telegraph in world.level.telegraphs for cell in telegraph.cells}
    near = (cell for cell in arena_of(world).cells if distance(cell, world.hero.cell) <= steps)
    cells = [cell for cell in near if world.is_clear(cell) and cell not in marked]
    chance = world.stream("world", world.run.floor, "boss", boss.notes.get("mechanics", 0))
    return chance.sample(cells, min(count, len(cells)))


@WOUNDED.of("porter", "cistern_matron", "censor")
def summon_sentry(world: World, boss: Monster) -> None:
    """At the nightmare level Old Tricks, an early boss calls a Sentry at half health."""
    due = world.run.floor <= world.value("sentry_floors") and boss.health <= boss.max_health // 2
    if due and "called" not in boss.notes:
        boss.notes["called"] = 1
        if sentry := spawning.summon(world, "sentry", boss.cell, boss):
            spawning.make_helper(world, sentry, boss)
