"""Wakes with its neighbours, and heals the worst hurt of them, three times."""

from fractions import Fraction

from tower.rules.fighting import wounds
from tower.rules.geometry.grid import distance
from tower.rules.hooks import OTHER_WOKE, SPECIAL
from tower.rules.state import Monster
from tower.rules.world import World


@OTHER_WOKE.of("cantor")
def wake_with_neighbour(world: World, cantor: Monster, other: Monster) -> None:
    if distance(cantor.cell, other.cell) <= world.number("cantor", "reach"):
        wounds.wake(world, cantor)


@SPECIAL.of("cantor")
def heal_neighbour(world: World, cantor: Monster) -> bool:
    chants = cantor.notes.get("chants", 0)
    near = world.foes(cantor.cell, within=world.number("cantor", "reach"))
    hurt = [m for m in near if m is not cantor and m.health < m.max_health and m.mark != "venom"]
    if cantor.mood != "awake" or not hurt or chants >= world.number("cantor", "times"):
        return False
    worst = min(hurt, key=lambda monster: Fraction(monster.health, monster.max_health))
    cantor.notes["chants"] = chants + 1
    percent = world.number("cantor", "boss" if worst.boss else "heal")
    wounds.heal(world, worst, worst.max_health * percent // 100, "cantor")
    return True
