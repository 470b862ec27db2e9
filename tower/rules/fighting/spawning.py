"""Making monsters."""

from fractions import Fraction
from math import floor
from random import Random

from tower.rules.events import Appeared
from tower.rules.fighting import wounds
from tower.rules.geometry.grid import Cell, flood
from tower.rules.state import ELEMENTS, Element, Monster
from tower.rules.world import World

LATE_ELITES_FROM, LATE_BOSSES_FROM = 7, 7
STRONGEST = 10**9
# Origins of the elites that the hero makes. Those that a floor begins with go by their ids.
GAUNTLET, GONG = 1000, 1001


def spawn(world: World, kind: str, cell: Cell) -> Monster:
    species, id = world.book.species[kind], world.next_id()
    beyond = max(0, world.run.floor - len(world.book.floors))
    growth = Fraction(100 + world.value("endless_growth"), 100) ** beyond

    def scaled(stat: str, percent: int) -> int:
        base = world.value(f"monster_{stat}") * percent * world.value(f"{stat}_percent")
        return min(STRONGEST, max(1, floor(base * growth / 100**2)))

    health = scaled("health", species.health)
    monster = Monster(
        id,
        kind,
        cell,
        post=cell,
        health=health,
        max_health=health,
        attack=scaled("attack", species.attack),
        armour=world.value("monster_armour") * species.armour // 100,
    )
    monster.mark = monster.last_element = initial_mark(world, monster)
    world.level.monsters.append(monster)
    return monster


def initial_mark(world: World, monster: Monster) -> Element | None:
    painted = ELEMENTS[(monster.id + world.run.floor) % len(ELEMENTS)]
    return world.book.species[monster.kind].born or (painted if world.value("all_marked") else None)


def hunts(world: World, kind: str) -> bool:
    species = world.book.species[kind]
    return species.hunts or bool(world.value("all_hunt") and not species.rooted)


def promote(world: World, monster: Monster, chance: Random, origin: int) -> None:
    """Makes it an elite. `origin` keys its drop, and must not depend on play."""
    late = world.value("late_elite_affixes") if world.run.floor >= LATE_ELITES_FROM else 0
    cycles = (world.run.floor - 1) // len(world.book.floors)
    choices = list(world.book.elite_affixes)
    monster.affixes = tuple(chance.sample(choices, min(len(choices), 1 + late + cycles)))
    monster.elite, monster.notes["origin"] = True, origin
    monster.health = monster.max_health = monster.max_health * world.value("elite_health") // 100
    monster.attack = monster.attack * world.value("elite_attack") // 100


def spawn_boss(world: World, kind: str, cell: Cell, chance: Random) -> Monster:
    boss = spawn(world, kind, cell)
    boss.boss, boss.mood = True, "sealed"
    if world.run.floor >= LATE_BOSSES_FROM:
        choices = [id for id, affix in world.book.elite_affixes.items() if affix.bosses]
        boss.affixes = tuple(chance.sample(choices, world.value("late_boss_affixes")))
    return boss


def make_helper(world: World, helper: Monster, boss: Monster) -> None:
    """A boss's helper is a lesser one of its kind, pays nothing, and dies with the boss."""
    helper.health = helper.max_health = max(1, helper.health * world.value("helper_health") // 100)
    helper.pays, helper.summoner = False, boss.id


def clear_cell_near(world: World, cell: Cell) -> Cell | None:
    reached = flood(cell, lambda near: not (world.is_solid(near) or world.fixture_at(near)))
    arena = world.level.arena
    same_side = (near for near in reached if not arena or (near in arena) == (cell in arena))
    return next((near for near in same_side if wounds.can_enter(world, near)), None)


def summon(
    world: World, kind: str, near: Cell, summoner: Monster | None, health: int | None = None
) -> Monster | None:
    """It pays nothing, dies with its summoner, and first acts in the next turn."""
    if (cell := clear_cell_near(world, near)) is None:
        return None
    monster = spawn(world, kind, cell)
    monster.pays, monster.mood, monster.notes["born"] = False, "awake", world.turn
    monster.summoner = summoner.id if summoner else None
    monster.health = monster.max_health = health or monster.health
    world.tell(Appeared(monster.id, kind, cell), cell)
    return monster
